import { bool, defineProblem, LOWERCASE, word } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "wildcard",
    title: "Whether a pattern with ? and * matches a text",
    entry: "solve",
    input: { s: word(LOWERCASE, [0, 2000]), p: word(LOWERCASE + "?*", [0, 2000]) },
    output: bool(),
  }),
  examples: [["aa", "*"], ["cb", "?a"]],
  right: [(s: string, p: string) => {
    let i = 0, j = 0, star = -1, from = 0;
    while (i < s.length) {
      if (p[j] === s[i] || p[j] === "?") i++, j++;
      else if (p[j] === "*") star = j++, from = i;
      else if (star >= 0) j = star + 1, i = ++from;
      else return false;
    }
    while (p[j] === "*") j++;
    return j === p.length;
  }],
  wrong: {
    "goes on from where the match broke": {
      solution: (s: string, p: string) => {
        let i = 0, j = 0, star = -1, from = 0;
        while (i < s.length) {
          if (p[j] === s[i] || p[j] === "?") i++, j++;
          else if (p[j] === "*") star = j++, from = i;
          else if (star >= 0) j = star + 1, i = from = Math.max(from + 1, i);
          else return false;
        }
        while (p[j] === "*") j++;
        return j === p.length;
      },
      witness: () => ["aaab", "*aab"],
    },
    "tries every split": {
      solution: (s: string, p: string) => {
        const q = p.replace(/\*+/g, "*");
        const can = (i: number, j: number): boolean =>
          j === q.length
            ? i === s.length
            : q[j] === "*"
            ? can(i, j + 1) || (i < s.length && can(i + 1, j))
            : i < s.length && (q[j] === "?" || q[j] === s[i]) && can(i + 1, j + 1);
        return can(0, 0);
      },
      witness: () => ["a".repeat(60), "*a".repeat(15) + "b"],
    },
  },
};
