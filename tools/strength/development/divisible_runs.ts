import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "divisible-runs",
    title: "How many runs have a sum that k divides",
    entry: "solve",
    input: { nums: list(int(-10_000, 10_000), [1, 30_000]), k: int(2, 10_000) },
    output: int(),
  }),
  examples: [[[4, 5, 0, 1], 5], [[5], 9]],
  right: [
    (nums: number[], k: number) => {
      const seen = new Int32Array(k);
      let sum = 0, count = 0;
      seen[0] = 1;
      for (const num of nums) {
        sum = ((sum + num) % k + k) % k;
        count += seen[sum]++;
      }
      return count;
    },
    (nums: number[], k: number) => {
      const seen = new Map([[0, 1]]);
      let sum = 0;
      for (const num of nums) {
        sum += num;
        const rest = sum - k * Math.floor(sum / k);
        seen.set(rest, (seen.get(rest) ?? 0) + 1);
      }
      return [...seen.values()].reduce((all, n) => all + n * (n - 1) / 2, 0);
    },
  ],
  wrong: {
    "adds k only once": {
      solution: (nums: number[], k: number) => {
        const seen = new Map([[0, 1]]);
        let sum = 0;
        for (const num of nums) {
          sum += num;
          const rest = (sum + k) % k + 0;
          seen.set(rest, (seen.get(rest) ?? 0) + 1);
        }
        return [...seen.values()].reduce((all, n) => all + n * (n - 1) / 2, 0);
      },
      witness: () => [[-3, 4], 2],
    },
    "counts in bytes": {
      solution: (nums: number[], k: number) => {
        const seen = new Uint8Array(k);
        let sum = 0, count = 0;
        seen[0] = 1;
        for (const num of nums) {
          sum = ((sum + num) % k + k) % k;
          count += seen[sum]++;
        }
        return count;
      },
      witness: () => [times(300, () => 0), 2],
    },
    "an offset too small for the lowest sum": {
      solution: (nums: number[], k: number) => {
        const seen = new Map([[0, 1]]);
        let sum = 0;
        for (const num of nums) {
          sum += num;
          const rest = (sum + k * 1e7) % k + 0;
          seen.set(rest, (seen.get(rest) ?? 0) + 1);
        }
        return [...seen.values()].reduce((all, n) => all + n * (n - 1) / 2, 0);
      },
      witness: () => [times(3000, () => -9999), 2],
    },
  },
};
