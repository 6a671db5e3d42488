import { bool, defineProblem, int } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "square-sum",
    title: "Whether a number is a sum of two squares",
    entry: "solve",
    input: { c: int(0, 2 ** 31 - 1) },
    output: bool(),
  }),
  examples: [[5], [3]],
  right: [(c: number) => {
    for (let a = 0; 2 * a * a <= c; a++) if (Math.sqrt(c - a * a) % 1 === 0) return true;
    return false;
  }],
  wrong: {
    "single precision": {
      solution: (c: number) => {
        for (let a = 0; 2 * a * a <= c; a++) {
          if (Math.fround(Math.sqrt(c - a * a)) % 1 === 0) return true;
        }
        return false;
      },
      witness: () => [2 ** 31 - 1],
    },
    "tries only small squares": {
      solution: (c: number) => {
        for (let a = 0; 2 * a * a <= c && a < 25_000; a++) {
          if (Math.sqrt(c - a * a) % 1 === 0) return true;
        }
        return false;
      },
      witness: () => [2 * 30_011 ** 2],
    },
  },
};
