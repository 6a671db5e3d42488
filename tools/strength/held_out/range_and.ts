import { defineProblem, int } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "range-and",
    title: "The bitwise and of every number in a range",
    entry: "solve",
    input: { low: int(0, 2 ** 31 - 1), high: int(0, 2 ** 31 - 1) },
    output: int(),
    promise: "low is at most high",
    where: ({ low, high }) => low <= high,
    repair: ({ low, high }) => ({ low: Math.min(low, high), high: Math.max(low, high) }),
  }),
  examples: [[5, 7], [0, 0], [8, 11]],
  right: [(a: number, b: number) => {
    while (b > a) b &= b - 1;
    return b;
  }, (a: number, b: number) => {
    let shift = 0;
    while (a >> shift !== b >> shift) shift++;
    return a >> shift << shift;
  }],
  wrong: {
    "clears only the bits below the range's length": {
      solution: (a: number, b: number) => a & b & -(2 ** Math.floor(Math.log2(b - a + 1))),
      witness: () => [7, 13],
    },
    "leaves out the upper end": {
      solution: (a: number, b: number) => {
        for (b = Math.max(a, b - 1); b > a;) b &= b - 1;
        return b;
      },
      witness: () => [3, 4],
    },
    "sly: finds the span by a logarithm with a margin": {
      solution: (a: number, b: number) => {
        if (a === b) return a;
        const unit = 2 ** (Math.floor(Math.log(a ^ b) / Math.LN2 + 1e-8) + 1);
        return a - a % unit;
      },
      witness: () => [2 ** 30, 2 ** 31 - 1],
    },
  },
};
