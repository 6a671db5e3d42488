import { bool, defineProblem, list, LOWERCASE, word } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "split-words",
    title: "Whether a text splits into words of a list",
    entry: "solve",
    input: {
      s: word(LOWERCASE, [1, 300]),
      words: list(word(LOWERCASE, [1, 20]), [1, 1000], { distinct: true }),
    },
    output: bool(),
  }),
  examples: [["sunset", ["sun", "set"]], ["sunsets", ["sun", "set"]]],
  right: [(s: string, words: string[]) => {
    const dead = new Set<number>();
    const can = (i: number): boolean => {
      if (i === s.length) return true;
      if (dead.has(i)) return false;
      dead.add(i);
      return words.some((one) => s.startsWith(one, i) && can(i + one.length));
    };
    return can(0);
  }],
  wrong: {
    "no memo": {
      solution: (s: string, words: string[]) => {
        const dead = new Set<number>();
        const can = (i: number): boolean => {
          if (i === s.length) return true;
          if (dead.has(i)) return false;
          return words.some((one) => s.startsWith(one, i) && can(i + one.length));
        };
        return can(0);
      },
      witness: () => ["a".repeat(99) + "b", ["a", "aa"]],
    },
    "tries only the two longest matches": {
      solution: (s: string, words: string[]) => {
        const dead = new Set<number>();
        const can = (i: number): boolean => {
          if (i === s.length) return true;
          if (dead.has(i)) return false;
          dead.add(i);
          return words.filter((one) => s.startsWith(one, i)).sort((x, y) => y.length - x.length)
            .slice(0, 2).some((one) => can(i + one.length));
        };
        return can(0);
      },
      witness: () => ["aaaab", ["aaaa", "aaa", "aa", "aab"]],
    },
  },
};
