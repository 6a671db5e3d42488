import { bool, defineProblem, LOWERCASE, word } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "wildcards",
    title: "Whether a pattern with ? and * matches a word",
    entry: "solve",
    input: { text: word(LOWERCASE, [0, 2000]), pattern: word(LOWERCASE + "?*", [0, 2000]) },
    output: bool(),
  }),
  examples: [["abc", "a*"], ["cb", "?a"]],
  right: [
    (text: string, pattern: string) => {
      let i = 0, p = 0, star = -1, mark = 0;
      while (i < text.length) {
        if (pattern[p] === "*") [star, mark] = [p++, i];
        else if (pattern[p] === "?" || pattern[p] === text[i]) [i, p] = [i + 1, p + 1];
        else if (star >= 0) [p, i] = [star + 1, ++mark];
        else return false;
      }
      return /^\**$/.test(pattern.slice(p));
    },
    (text: string, pattern: string) => {
      const fits = new Uint8Array(text.length + 1);
      fits[0] = 1;
      for (const sign of pattern) {
        if (sign === "*") {
          const first = fits.indexOf(1);
          if (first >= 0) fits.fill(1, first);
          continue;
        }
        for (let i = text.length; i >= 0; i--) {
          fits[i] = Number(i > 0 && fits[i - 1] === 1 && (sign === "?" || sign === text[i - 1]));
        }
      }
      return fits[text.length] === 1;
    },
  ],
  wrong: {
    "does not go back in the text": {
      solution: (text: string, pattern: string) => {
        let i = 0, p = 0, star = -1, mark = 0;
        while (i < text.length) {
          if (pattern[p] === "*") [star, mark] = [p++, i];
          else if (pattern[p] === "?" || pattern[p] === text[i]) [i, p] = [i + 1, p + 1];
          else if (star >= 0) [p, i] = [star + 1, mark = Math.max(i, mark + 1)];
          else return false;
        }
        return /^\**$/.test(pattern.slice(p));
      },
      witness: () => ["aaab", "*aab"],
    },
    "only two stars may be left over": {
      solution: (text: string, pattern: string) => {
        let i = 0, p = 0, star = -1, mark = 0;
        while (i < text.length) {
          if (pattern[p] === "*") [star, mark] = [p++, i];
          else if (pattern[p] === "?" || pattern[p] === text[i]) [i, p] = [i + 1, p + 1];
          else if (star >= 0) [p, i] = [star + 1, ++mark];
          else return false;
        }
        return /^\*{0,2}$/.test(pattern.slice(p));
      },
      witness: () => ["", "***"],
    },
    "hands it to a regular expression": {
      solution: (text: string, pattern: string) =>
        new RegExp(`^${pattern.replaceAll("?", ".").replace(/\*+/g, ".*")}$`).test(text),
      witness: () => ["a".repeat(200), "*a".repeat(20) + "*b*"],
    },
  },
};
