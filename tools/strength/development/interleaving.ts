import { bool, defineProblem, LOWERCASE, word } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "interleaving",
    title: "Whether a word is two others, interleaved",
    entry: "solve",
    input: {
      a: word(LOWERCASE, [0, 100]),
      b: word(LOWERCASE, [0, 100]),
      c: word(LOWERCASE, [0, 200]),
    },
    output: bool(),
  }),
  examples: [["ab", "cd", "acbd"], ["ab", "cd", "bacd"]],
  right: [(a: string, b: string, c: string) => {
    const dead = new Set<string>();
    const can = (i: number, j: number): boolean => {
      if (i + j === c.length) return true;
      const key = `${i},${j}`;
      if (dead.has(key)) return false;
      dead.add(key);
      return (a[i] === c[i + j] && can(i + 1, j)) || (b[j] === c[i + j] && can(i, j + 1));
    };
    return a.length + b.length === c.length && can(0, 0);
  }],
  wrong: {
    "no memo": {
      solution: (a: string, b: string, c: string) => {
        const dead = new Set<string>();
        const can = (i: number, j: number): boolean => {
          if (i + j === c.length) return true;
          const key = `${i},${j}`;
          if (dead.has(key)) return false;
          return (a[i] === c[i + j] && can(i + 1, j)) || (b[j] === c[i + j] && can(i, j + 1));
        };
        return a.length + b.length === c.length && can(0, 0);
      },
      witness: () => ["a".repeat(40), "a".repeat(40), "a".repeat(79) + "b"],
    },
    "a memo by place in the third word": {
      solution: (a: string, b: string, c: string) => {
        const dead = new Set<string>();
        const can = (i: number, j: number): boolean => {
          if (i + j === c.length) return true;
          const key = `${i + j}`;
          if (dead.has(key)) return false;
          dead.add(key);
          return (a[i] === c[i + j] && can(i + 1, j)) || (b[j] === c[i + j] && can(i, j + 1));
        };
        return a.length + b.length === c.length && can(0, 0);
      },
      witness: () => ["a", "ab", "aba"],
    },
  },
};
