import { defineProblem, int, interval, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "uncovered-spans",
    title: "How many different spans lie inside no other",
    entry: "solve",
    input: {
      spans: list(interval(int(0, 100_000), { distinct: true }), [1, 1000], { distinct: true }),
    },
    output: int(),
  }),
  examples: [[[[1, 4], [3, 6], [2, 8]]], [[[1, 2]]]],
  right: [
    (spans: number[][]) => {
      let reach = -1, count = 0;
      for (const [, end] of spans.toSorted((a, b) => a[0] - b[0] || b[1] - a[1])) {
        if (end > reach) count++;
        reach = Math.max(reach, end);
      }
      return count;
    },
    (spans: number[][]) =>
      spans.filter((a) => !spans.some((b) => a !== b && b[0] <= a[0] && a[1] <= b[1])).length,
  ],
  wrong: {
    "no rule for equal starts": {
      solution: (spans: number[][]) => {
        let reach = -1, count = 0;
        for (const [, end] of spans.toSorted((a, b) => a[0] - b[0])) {
          if (end > reach) count++;
          reach = Math.max(reach, end);
        }
        return count;
      },
      witness: () => [[[1, 2], [1, 4]]],
    },
    "a sort key with too small a factor": {
      solution: (spans: number[][]) => {
        let reach = -1, count = 0;
        for (
          const [, end] of spans.toSorted((a, b) => (a[0] * 10_000 - a[1]) - (b[0] * 10_000 - b[1]))
        ) {
          if (end > reach) count++;
          reach = Math.max(reach, end);
        }
        return count;
      },
      witness: () => [[[0, 2], [1, 50_000]]],
    },
    "a sort key that wraps at 32 bits": {
      solution: (spans: number[][]) => {
        let reach = -1, count = 0;
        for (
          const [, end] of spans.toSorted((a, b) => ((a[0] << 17) - a[1]) - ((b[0] << 17) - b[1]))
        ) {
          if (end > reach) count++;
          reach = Math.max(reach, end);
        }
        return count;
      },
      witness: () => [[[1, 2], [20_000, 20_001]]],
    },
  },
};
