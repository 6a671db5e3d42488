import { defineProblem, int } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "whole-root",
    title: "The square root, rounded down",
    entry: "solve",
    input: { x: int(0, 2 ** 31 - 1) },
    output: int(),
  }),
  examples: [[4], [8]],
  right: [
    (x: number) => Math.floor(Math.sqrt(x)),
    (x: number) => {
      let low = 0, high = 46_340;
      while (low < high) {
        const middle = (low + high + 1) >> 1;
        if (middle * middle <= x) low = middle;
        else high = middle - 1;
      }
      return low;
    },
  ],
  wrong: {
    "single precision": {
      solution: (x: number) => Math.floor(Math.fround(Math.sqrt(x))),
      witness: () => [40_000 ** 2 - 1],
    },
    "a bound that is one too low": {
      solution: (x: number) => {
        let low = 0, high = 46_339;
        while (low < high) {
          const middle = (low + high + 1) >> 1;
          if (middle * middle <= x) low = middle;
          else high = middle - 1;
        }
        return low;
      },
      witness: () => [2 ** 31 - 1],
    },
    "by logarithms": {
      solution: (x: number) => Math.floor(Math.exp(Math.log(x) / 2)),
      witness: () => [25],
    },
  },
};
