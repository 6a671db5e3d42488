import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, LOWERCASE, word } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "mirror-cuts",
    title: "The fewest cuts that leave only palindromes",
    entry: "solve",
    input: { s: word(LOWERCASE, [1, 2000]) },
    output: int(),
  }),
  examples: [["ccd"], ["z"], ["abcbd"]],
  right: [(s: string) => {
    const n = s.length, cuts = Array.from({ length: n + 1 }, (_, i) => i - 1);
    for (let mid = 0; mid < 2 * n - 1; mid++) {
      for (let i = mid >> 1, j = mid - i; i >= 0 && j < n && s[i] === s[j]; i--, j++) {
        cuts[j + 1] = Math.min(cuts[j + 1], cuts[i] + 1);
      }
    }
    return cuts[n];
  }, (s: string) => {
    const cuts = [-1];
    let starts: number[] = [];
    for (let i = 0; i < s.length; i++) {
      starts = [...starts, i].filter((at) => at > 0 && s[at - 1] === s[i]).map((at) => at - 1);
      starts.push(i);
      cuts.push(starts.reduce((best, at) => Math.min(best, cuts[at] + 1), i));
    }
    return cuts[s.length];
  }],
  wrong: {
    "cuts off the longest palindrome each time": {
      solution: (s: string) => {
        const greedy = (text: string) => {
          let cuts = -1;
          for (let from = 0; from < text.length; cuts++) {
            let to = text.length - 1;
            for (;; to--) {
              let i = from, j = to;
              while (i < j && text[i] === text[j]) {
                i++;
                j--;
              }
              if (i >= j) break;
            }
            from = to + 1;
          }
          return cuts;
        };
        return greedy(s);
      },
      witness: () => ["aaba"],
    },
    "sly: takes the better of two greedy directions": {
      solution: (s: string) => {
        const greedy = (text: string) => {
          let cuts = -1;
          for (let from = 0; from < text.length; cuts++) {
            let to = text.length - 1;
            for (;; to--) {
              let i = from, j = to;
              while (i < j && text[i] === text[j]) {
                i++;
                j--;
              }
              if (i >= j) break;
            }
            from = to + 1;
          }
          return cuts;
        };
        return Math.min(greedy(s), greedy([...s].reverse().join("")));
      },
      witness: () => ["aabacdcc"],
    },
    "sly: trusts a hash of 32 bits": {
      solution: (s: string) => {
        const cuts = [-1];
        for (let i = 0; i < s.length; i++) {
          let forth = 0, back = 0, power = 1, best = i;
          for (let j = i; j >= 0; j--) {
            forth = (Math.imul(forth, 131) + s.charCodeAt(j)) | 0;
            back = (back + Math.imul(power, s.charCodeAt(j))) | 0;
            power = Math.imul(power, 131);
            if (forth === back) best = Math.min(best, cuts[j] + 1);
          }
          cuts.push(best);
        }
        return cuts[s.length];
      },
      witness:
        () => [times(512, (i) => "ab"[i.toString(2).replaceAll("0", "").length % 2]).join("")],
    },
  },
};
