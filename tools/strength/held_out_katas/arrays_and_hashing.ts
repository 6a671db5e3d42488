import { times } from "@shared/authoring/lists.ts";
import type { WrongForKatas } from "../format.ts";

export const wrong: WrongForKatas = {
  "duplicates": {
    "takes index 0 for unseen": {
      solution: (nums: number[]) => {
        const places = new Map<number, number>();
        return nums.some((num, i) => places.get(num) || !places.set(num, i));
      },
      witness: () => [[5, 5]],
    },
    "compares remainders by a large prime": {
      solution: (nums: number[]) =>
        new Set(nums.map((num) => (num + 1_000_000_007) % 1_000_000_007)).size < nums.length,
      witness: () => [[-7, 1e9]],
    },
  },
  "anagram": {
    "allows letters to be left over": {
      solution: (s: string, t: string) => {
        const counts: Record<string, number> = {};
        for (const letter of s) counts[letter] = (counts[letter] ?? 0) + 1;
        return [...t].every((letter) => counts[letter]-- > 0);
      },
      witness: () => ["ab", "a"],
    },
    "counts letters in bytes": {
      solution: (s: string, t: string) => {
        if (s.length !== t.length) return false;
        const counts = new Uint8Array(128);
        for (let i = 0; i < s.length; i++) counts[s.charCodeAt(i)]++, counts[t.charCodeAt(i)]--;
        return counts.every((count) => count === 0);
      },
      witness: () => ["a".repeat(256), "b".repeat(256)],
    },
  },
  "anagram-groups": {
    "joins the counts with nothing between": {
      solution: (strs: string[]) => [
        ...Map.groupBy(strs, (word) => {
          const counts = Array(26).fill(0);
          for (const letter of word) counts[letter.charCodeAt(0) - 97]++;
          return counts.join("");
        }).values(),
      ],
      witness: () => [["a" + "b".repeat(11), "a".repeat(11) + "b"]],
    },
    "a product of primes wraps at 64 bits": {
      solution: (strs: string[]) => {
        const primes: bigint[] = [];
        for (let n = 2n; primes.length < 26; n++) if (primes.every((p) => n % p)) primes.push(n);
        const key = (word: string) =>
          [...word].reduce((all, c) => BigInt.asUintN(64, all * primes[c.charCodeAt(0) - 97]), 1n);
        return [...Map.groupBy(strs, key).values()];
      },
      witness: () => [["a".repeat(64) + "b", "a".repeat(64) + "c"]],
    },
  },
  "top-k-frequent": {
    "has no bucket for a value that fills the list": {
      solution: (nums: number[], k: number) => {
        const buckets = nums.map((): number[] => []);
        for (const [num, all] of Map.groupBy(nums, (num) => num)) buckets[all.length].push(num);
        return buckets.reverse().flat().slice(0, k);
      },
      witness: () => [[1, 1], 1],
    },
    "packs count and value into 32 bits": {
      solution: (nums: number[], k: number) =>
        [...Map.groupBy(nums, (num) => num)].map(([num, all]) => all.length << 15 | num + 10_000)
          .sort((a, b) => b - a).slice(0, k).map((key) => (key & 32_767) - 10_000),
      witness: () => [[2, ...times(70_000, () => 1)], 1],
    },
  },
  "product-except-self": {
    "treats two zeros as one": {
      solution: (nums: number[]) => {
        const all = nums.reduce((all, num) => all * (num || 1), 1), hasZero = nums.includes(0);
        return nums.map((num) => num === 0 ? all : hasZero ? 0 : all / num);
      },
      witness: () => [[0, 0, 3]],
    },
    "keeps the prefixes in single precision": {
      solution: (nums: number[]) => {
        const before = new Float32Array(nums.length).fill(1), answer = nums.slice();
        for (let i = 1; i < nums.length; i++) before[i] = before[i - 1] * nums[i - 1];
        for (let i = nums.length - 1, after = 1; i >= 0; after *= nums[i--]) {
          answer[i] = before[i] * after | 0;
        }
        return answer;
      },
      witness: () => [[29, 29, 29, 29, 29, 29, 1]],
    },
  },
  "longest-consecutive": {
    "forgets the run that ends the list": {
      solution: (nums: number[]) => {
        const sorted = [...new Set(nums)].sort((a, b) => a - b);
        let best = Math.min(1, nums.length), run = 1;
        for (let i = 1; i < sorted.length; i++) {
          if (sorted[i] === sorted[i - 1] + 1) run++;
          else [best, run] = [Math.max(best, run), 1];
        }
        return best;
      },
      witness: () => [[1, 2]],
    },
    "walks a run again for each copy of its start": {
      solution: (nums: number[]) => {
        const all = new Set(nums);
        let best = 0;
        for (const num of nums) {
          if (all.has(num - 1)) continue;
          let length = 1;
          while (all.has(num + length)) length++;
          best = Math.max(best, length);
        }
        return best;
      },
      witness: () => [times(100_000, (i) => Math.max(0, i - 50_000))],
    },
  },
  "best-trade": {
    "takes a price of 0 for none yet": {
      solution: (prices: number[]) => {
        let low = 0, best = 0;
        for (const price of prices) {
          if (!low || price < low) low = price;
          best = Math.max(best, price - low);
        }
        return best;
      },
      witness: () => [[0, 5]],
    },
    "tries only the 20 cheapest and the 20 dearest days": {
      solution: (prices: number[]) => {
        const days = [...prices.keys()].sort((a, b) => prices[a] - prices[b]);
        let best = 0;
        for (const day of [...days.slice(0, 20), ...days.slice(-20)]) {
          prices.forEach((price, i) =>
            best = Math.max(best, Math.sign(i - day) * (price - prices[day]))
          );
        }
        return best;
      },
      witness: () => [[...times(20, () => 100), 10, 50, ...times(20, () => 0)]],
    },
  },
  "max-subarray": {
    "leaves the first day out of longer runs": {
      solution: (nums: number[]) => {
        let best = nums[0], run = 0;
        for (const num of nums.slice(1)) best = Math.max(best, run = Math.max(num, run + num));
        return best;
      },
      witness: () => [[1, 2]],
    },
    "scans on from each gain after a loss until the sum is negative": {
      solution: (nums: number[]) => {
        let best = -Infinity;
        for (let from = 0; from < nums.length; from++) {
          if (from > 0 && nums[from - 1] >= 0) continue;
          for (let to = from, sum = 0; to < nums.length && sum >= 0; to++) {
            best = Math.max(best, sum += nums[to]);
          }
        }
        return best;
      },
      witness: () => [times(100_000, (i) => i % 2 ? -1 : 2)],
    },
  },
  "max-product": {
    "starts the best at 0": {
      solution: (nums: number[]) => {
        let low = 1, high = 1, best = 0;
        for (const num of nums) {
          const all = [num, low * num, high * num];
          [low, high] = [Math.min(...all), Math.max(...all)];
          best = Math.max(best, high);
        }
        return best;
      },
      witness: () => [[-2]],
    },
    "assumes that no run of over 64 cards is needed": {
      solution: (nums: number[]) => {
        let best = -Infinity;
        nums.forEach((_, from) => {
          let product = 1;
          for (const num of nums.slice(from, from + 64)) best = Math.max(best, product *= num);
        });
        return best | 0;
      },
      witness: () => [[2, ...times(70, () => 1), 2]],
    },
  },
};
