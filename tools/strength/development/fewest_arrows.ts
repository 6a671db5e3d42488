import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, interval, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "fewest-arrows",
    title: "The fewest points that meet every interval",
    entry: "solve",
    input: { spans: list(interval(int(-(2 ** 31), 2 ** 31 - 1)), [1, 100_000]) },
    output: int(),
  }),
  examples: [[[[10, 16], [2, 8], [1, 6], [7, 12]]]],
  right: [(spans: number[][]) => {
    let last = -Infinity, used = 0;
    for (const [start, end] of spans.sort((a, b) => a[1] - b[1])) {
      if (start > last) [last, used] = [end, used + 1];
    }
    return used;
  }],
  wrong: {
    "a comparison that overflows": {
      solution: (spans: number[][]) => {
        let last = -Infinity, used = 0;
        for (const [start, end] of spans.sort((a, b) => (a[1] - b[1]) | 0)) {
          if (start > last) [last, used] = [end, used + 1];
        }
        return used;
      },
      witness: () => [[[-2e9, -2e9], [2e9, 2e9]]],
    },
    "the least int as a start": {
      solution: (spans: number[][]) => {
        let last = -2147483648, used = 0;
        for (const [start, end] of spans.sort((a, b) => a[1] - b[1])) {
          if (start > last) [last, used] = [end, used + 1];
        }
        return used;
      },
      witness: () => [[[-(2 ** 31), 0]]],
    },
    "removes from the front, one scan a point": {
      solution: (spans: number[][]) => {
        let used = 0;
        for (spans.sort((a, b) => a[1] - b[1]); spans.length > 0; used++) {
          const last = spans[0][1];
          spans = spans.filter(([start]) => start > last);
        }
        return used;
      },
      witness: () => [times(100_000, (i) => [i, i])],
    },
  },
};
