import { times } from "@shared/authoring/lists.ts";
import { bool, defineProblem, LOWERCASE, word } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "almost-mirror",
    title: "Whether dropping at most one letter leaves a palindrome",
    entry: "solve",
    input: { text: word(LOWERCASE, [1, 100_000]) },
    output: bool(),
  }),
  examples: [["aba"], ["abca"], ["abc"]],
  right: [(s: string) => {
    const ok = (i: number, j: number, spare: boolean): boolean => {
      for (; i < j; i++, j--) {
        if (s[i] !== s[j]) return spare && (ok(i + 1, j, false) || ok(i, j - 1, false));
      }
      return true;
    };
    return ok(0, s.length - 1, true);
  }, (s: string) => {
    const back = (t: string) => [...t].reverse().join(""), r = back(s);
    let i = 0;
    while (i < s.length && s[i] === r[i]) i++;
    return [s, r].map((t) => t.slice(0, i) + t.slice(i + 1)).some((t) => t === back(t));
  }],
  wrong: {
    "drops only on the left": {
      solution: (s: string) => {
        const ok = (i: number, j: number, spare: boolean): boolean => {
          for (; i < j; i++, j--) if (s[i] !== s[j]) return spare && ok(i + 1, j, false);
          return true;
        };
        return ok(0, s.length - 1, true);
      },
      witness: () => ["aab"],
    },
    "sly: picks the side by two letters of lookahead": {
      solution: (s: string) => {
        let spare = true;
        for (let i = 0, j = s.length - 1; i < j; i++, j--) {
          if (s[i] === s[j]) continue;
          if (!spare) return false;
          spare = false;
          if (s[i + 1] === s[j] && (j - i < 3 || s[i + 2] === s[j - 1])) i++;
          else if (s[i] === s[j - 1]) j--;
          else return false;
        }
        return true;
      },
      witness: () => ["ababbabab"],
    },
    "sly: compares the rest by a hash that wraps at 32 bits": {
      solution: (s: string) => {
        const ok = (i: number, j: number) => {
          let p = 0, q = 0;
          for (let k = 0; k <= j - i; k++) {
            p = (p * 31 + s.charCodeAt(i + k)) | 0;
            q = (q * 31 + s.charCodeAt(j - k)) | 0;
          }
          return p === q;
        };
        let i = 0, j = s.length - 1;
        while (i < j && s[i] === s[j]) {
          i++;
          j--;
        }
        return ok(i + 1, j) || ok(i, j - 1);
      },
      witness: () => [
        times(2048, (i) => "ab"[i.toString(2).replaceAll("0", "").length % 2]).join("") + "z",
      ],
    },
  },
};
