import { times } from "@shared/authoring/lists.ts";
import type { WrongForKatas } from "../format.ts";

export const wrong: WrongForKatas = {
  "robber": {
    "takes the fullest boxes first, or every other box": {
      solution: (nums: number[]) => {
        const taken = new Set<number>();
        for (const i of [...nums.keys()].sort((a, b) => nums[b] - nums[a])) {
          if (!taken.has(i - 1) && !taken.has(i + 1)) taken.add(i);
        }
        const sum = (keep: (i: number) => boolean) =>
          nums.reduce((all, num, i) => keep(i) ? all + num : all, 0);
        return Math.max(sum((i) => taken.has(i)), sum((i) => i % 2 === 0), sum((i) => i % 2 === 1));
      },
      witness: () => [[4, 5, 4, 0, 0, 4]],
    },
    "takes a remembered 0 for unknown": {
      solution: (nums: number[]) => {
        const memo: number[] = [];
        const best = (i: number): number =>
          i >= nums.length ? 0 : memo[i] ||= Math.max(best(i + 1), nums[i] + best(i + 2));
        return best(0);
      },
      witness: () => [times(100, () => 0)],
    },
  },
  "robber-circle": {
    "gets nothing from a lone pot": {
      solution: (nums: number[]) => {
        const row = (pots: number[]) =>
          pots.reduce(([a, b], pot) => [b, Math.max(b, a + pot)], [0, 0])[1];
        return Math.max(row(nums.slice(1)), row(nums.slice(0, -1)));
      },
      witness: () => [[5]],
    },
    "assumes that one of the two poorest pots is left": {
      solution: (nums: number[]) => {
        if (nums.length === 1) return nums[0];
        const row = (pots: number[]) =>
          pots.reduce(([a, b], pot) => [b, Math.max(b, a + pot)], [0, 0])[1];
        const poorest = [...nums.keys()].sort((a, b) => nums[a] - nums[b]).slice(0, 2);
        return Math.max(...poorest.map((i) => row([...nums.slice(i + 1), ...nums.slice(0, i)])));
      },
      witness: () => [[2, 3, 2, 3, 9, 3]],
    },
  },
  "palindrome-substring": {
    "takes any stretch that the reverse has too": {
      solution: (s: string) => {
        const reverse = [...s].reverse().join("");
        let best = "";
        for (let from = 0; from < s.length; from++) {
          while (
            from + best.length < s.length && reverse.includes(s.slice(from, from + best.length + 1))
          ) best = s.slice(from, from + best.length + 1);
        }
        return best;
      },
      witness: () => ["abxyba"],
    },
    "compares two hashes of 32 bits": {
      solution: (s: string) => {
        let best = "";
        for (let from = 0; from < s.length; from++) {
          for (let to = from, ahead = 0, back = 0, power = 1; to < s.length; to++) {
            ahead = Math.imul(ahead, 1_000_003) + s.charCodeAt(to) | 0;
            back = back + Math.imul(power, s.charCodeAt(to)) | 0;
            power = Math.imul(power, 1_000_003);
            if (ahead === back && to - from >= best.length) {
              best = s.slice(from, to + 1);
            }
          }
        }
        return best;
      },
      witness:
        () => [times(512, (i) => "ab"[i.toString(2).replaceAll("0", "").length % 2]).join("")],
    },
  },
  "count-palindromes": {
    "goes on outwards past a mismatch": {
      solution: (s: string) => {
        let count = 0;
        for (let centre = 0; centre < 2 * s.length; centre++) {
          for (let left = centre >> 1; left >= 0; left--) {
            if (s[left] === s[centre - left]) count++;
          }
        }
        return count;
      },
      witness: () => ["abca"],
    },
    "keeps each radius in a byte": {
      solution: (s: string) =>
        new Uint8Array(2 * s.length).map((_, centre) => {
          let left = centre >> 1;
          while (left >= 0 && s[left] === s[centre - left]) left--;
          return (centre >> 1) - left;
        }).reduce((all, radius) => all + radius, 0),
      witness: () => ["a".repeat(600)],
    },
  },
  "decodings": {
    "recurses with no memo": {
      solution: (s: string) => {
        const ways = (i: number): number =>
          i === s.length
            ? 1
            : s[i] === "0"
            ? 0
            : ways(i + 1) + (i + 1 < s.length && +(s[i] + s[i + 1]) <= 26 ? ways(i + 2) : 0);
        return ways(0);
      },
      witness: () => ["1".repeat(90) + "00"],
    },
    "reduces the count by a large prime": {
      solution: (s: string) => {
        const ways = [1];
        for (let i = 0; i < s.length; i++) {
          const pair = +(s[i - 1] + s[i]);
          ways.push(
            ((s[i] === "0" ? 0 : ways[i]) + (pair > 9 && pair < 27 ? ways[i - 1] : 0)) %
              1_000_000_007,
          );
        }
        return ways[s.length];
      },
      witness: () => ["1".repeat(45)],
    },
  },
  "word-split": {
    "cuts at the first word that fits": {
      solution: (s: string, words: string[]) => {
        const known = new Set(words);
        let piece = "";
        for (const letter of s) if (known.has(piece += letter)) piece = "";
        return piece === "";
      },
      witness: () => ["ab", ["a", "ab"]],
    },
    "has no memo, but checks the letters and the ending first": {
      solution: (s: string, words: string[]) => {
        const letters = new Set(words.join(""));
        const fits = (from: number): boolean =>
          from === s.length ||
          words.some((word) => s.startsWith(word, from) && fits(from + word.length));
        return [...s].every((c) => letters.has(c)) && words.some((word) => s.endsWith(word)) &&
          fits(0);
      },
      witness: () => ["a".repeat(100) + "bba", ["a", "aa", "aaa", "bbb"]],
    },
  },
  "longest-increasing": {
    "takes every higher cairn from each start": {
      solution: (nums: number[]) =>
        Math.max(...nums.map((top, from) => {
          let length = 1;
          for (let i = from + 1; i < nums.length; i++) if (nums[i] > top) top = nums[i], length++;
          return length;
        })),
      witness: () => [[1, 5, 2, 3]],
    },
    "looks back only 1000 cairns": {
      solution: (nums: number[]) => {
        const best = nums.map(() => 1);
        for (let i = 0; i < nums.length; i++) {
          for (let j = Math.max(0, i - 1000); j < i; j++) {
            if (nums[j] < nums[i]) best[i] = Math.max(best[i], best[j] + 1);
          }
        }
        return Math.max(...best);
      },
      witness: () => [[1, 2, ...times(1000, () => 9), 3, 4]],
    },
  },
  "grid-paths": {
    "joins the keys of its memo with nothing between": {
      solution: (m: number, n: number) => {
        const memo: Record<string, number> = {};
        const ways = (r: number, c: number): number =>
          r === 1 || c === 1 ? 1 : memo[`${r}${c}`] ??= ways(r - 1, c) + ways(r, c - 1);
        return ways(m, n);
      },
      witness: () => [23, 13],
    },
    "multiplies in 32 bits before it divides": {
      solution: (m: number, n: number) => {
        let count = 1;
        for (let i = 1; i < Math.min(m, n); i++) {
          count = (Math.imul(count, Math.max(m, n) - 1 + i) >>> 0) / i;
        }
        return count;
      },
      witness: () => [17, 18],
    },
  },
  "common-subsequence": {
    "overwrites the diagonal in its one row": {
      solution: (a: string, b: string) => {
        const row = Array(b.length + 1).fill(0);
        for (const letter of a) {
          for (let j = 0; j < b.length; j++) {
            row[j + 1] = letter === b[j] ? row[j] + 1 : Math.max(row[j], row[j + 1]);
          }
        }
        return row[b.length];
      },
      witness: () => ["a", "aa"],
    },
    "matches only letters near the diagonal": {
      solution: (a: string, b: string) => {
        const band = 200 + Math.abs(a.length - b.length);
        let row = new Int32Array(b.length + 1);
        for (let i = 0; i < a.length; i++) {
          const next = row.slice();
          for (let j = 0; j < b.length; j++) {
            next[j + 1] = Math.max(
              next[j],
              row[j + 1],
              row[j] + +(a[i] === b[j] && Math.abs(i - j) <= band),
            );
          }
          row = next;
        }
        return row[b.length];
      },
      witness: () => ["a".repeat(300) + "b".repeat(300), "b".repeat(300) + "c".repeat(300)],
    },
  },
};
