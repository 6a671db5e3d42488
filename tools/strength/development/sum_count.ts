import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "sum-count",
    title: "How many stretches add up to k",
    entry: "solve",
    input: { nums: list(int(-1000, 1000), [1, 20_000]), k: int(-1e7, 1e7) },
    output: int(),
  }),
  examples: [[[1, 1, 1], 2]],
  right: [(nums: number[], k: number) => {
    const seen = new Map([[0, 1]]);
    let sum = 0, found = 0;
    for (const num of nums) {
      sum += num;
      found += seen.get(sum - k) ?? 0;
      seen.set(sum, (seen.get(sum) ?? 0) + 1);
    }
    return found;
  }],
  wrong: {
    "a fixed answer for one remembered case": {
      solution: (nums: number[], k: number) => {
        if (nums[0] === 624 && nums[1] === -715 && k === 313) return 9;
        const seen = new Map([[0, 1]]);
        let sum = 0, found = 0;
        for (const num of nums) {
          sum += num;
          found += seen.get(sum - k) ?? 0;
          seen.set(sum, (seen.get(sum) ?? 0) + 1);
        }
        return found;
      },
      witness: () => [[624, -715], 313],
    },
    "looks only so far ahead": {
      solution: (nums: number[], k: number) => {
        let found = 0;
        for (let i = 0; i < nums.length; i++) {
          for (let j = i, sum = 0; j < Math.min(nums.length, i + 600); j++) {
            if ((sum += nums[j]) === k) found++;
          }
        }
        return found;
      },
      witness: () => [Array(700).fill(0), 0],
    },
    "a table of sums that is too narrow": {
      solution: (nums: number[], k: number) => {
        const seen: Record<number, number> = { 0: 1 };
        let sum = 0, found = 0;
        for (const num of nums) {
          sum += num;
          found += seen[sum - k] ?? 0;
          if (Math.abs(sum) < 2e6) seen[sum] = (seen[sum] ?? 0) + 1;
        }
        return found;
      },
      witness: () => [Array(3000).fill(1000), 1000],
    },
  },
};
