import { times } from "@shared/authoring/lists.ts";
import { bool, defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "rising-three",
    title: "Whether three values rise from left to right",
    entry: "solve",
    input: { nums: list(int(-(2 ** 31), 2 ** 31 - 1), [1, 500_000]) },
    output: bool(),
  }),
  examples: [[[1, 2, 3, 4, 5]], [[5, 4, 3, 2, 1]], [[2, 1, 5, 0, 4, 6]]],
  right: [(a: number[]) => {
    let low = Infinity, mid = Infinity;
    for (const x of a) {
      if (x <= low) low = x;
      else if (x <= mid) mid = x;
      else return true;
    }
    return false;
  }, (a: number[]) => {
    const high = [...a];
    for (let i = a.length - 2; i >= 0; i--) high[i] = Math.max(a[i], high[i + 1]);
    let low = Infinity;
    return a.some((x, i) => (low = Math.min(low, x)) < x && x < high[i]);
  }],
  wrong: {
    "forgets the middle on a new low": {
      solution: (a: number[]) => {
        let low = Infinity, mid = Infinity;
        for (const x of a) {
          if (x < low) [low, mid] = [x, Infinity];
          else if (x === low) continue;
          else if (x <= mid) mid = x;
          else return true;
        }
        return false;
      },
      witness: () => [[2, 3, 1, 4]],
    },
    "sly: compares by a difference that wraps at 32 bits": {
      solution: (a: number[]) => {
        let low = a[0], mid: number | undefined;
        for (const x of a) {
          if ((x - low | 0) <= 0) low = x;
          else if (mid === undefined || (x - mid | 0) <= 0) mid = x;
          else return true;
        }
        return false;
      },
      witness: () => [[-2e9, 1e9, 2e9]],
    },
    "sly: looks only 100 places to each side": {
      solution: (a: number[]) =>
        a.some((x, i) => {
          let low = false, high = false;
          for (let d = 1; d <= 100; d++) {
            low ||= i >= d && a[i - d] < x;
            high ||= i + d < a.length && a[i + d] > x;
          }
          return low && high;
        }),
      witness: () => [[1, ...times(300, () => 2), 3]],
    },
  },
};
