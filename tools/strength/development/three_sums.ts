import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "three-sums",
    title: "How many different triples add up to 0",
    entry: "solve",
    input: { nums: list(int(-100_000, 100_000), [3, 3000]) },
    output: int(),
  }),
  examples: [[[-1, 0, 1, 2, -1, -4]]],
  right: [(nums: number[]) => {
    nums.sort((a, b) => a - b);
    const found = new Set<unknown>();
    for (let i = 0; i < nums.length; i++) {
      if (nums[i] === nums[i - 1]) continue;
      for (let j = i + 1, k = nums.length - 1; j < k;) {
        const sum = nums[i] + nums[j] + nums[k];
        if (sum === 0) found.add(nums[i] * 2 ** 20 + nums[j]);
        if (sum < 0) j++;
        else k--;
      }
    }
    return found.size;
  }],
  wrong: {
    "a key in too small a base": {
      solution: (nums: number[]) => {
        nums.sort((a, b) => a - b);
        const found = new Set<unknown>();
        for (let i = 0; i < nums.length; i++) {
          if (nums[i] === nums[i - 1]) continue;
          for (let j = i + 1, k = nums.length - 1; j < k;) {
            const sum = nums[i] + nums[j] + nums[k];
            if (sum === 0) found.add(nums[i] * 10_000 + nums[j]);
            if (sum < 0) j++;
            else k--;
          }
        }
        return found.size;
      },
      witness: () => [[-10_002, -5000, 15_002, -10_001, -15_000, 25_001, -10_003, 5000, 5003]],
    },
    "a product as the key": {
      solution: (nums: number[]) => {
        nums.sort((a, b) => a - b);
        const found = new Set<unknown>();
        for (let i = 0; i < nums.length; i++) {
          if (nums[i] === nums[i - 1]) continue;
          for (let j = i + 1, k = nums.length - 1; j < k;) {
            const sum = nums[i] + nums[j] + nums[k];
            if (sum === 0) found.add(nums[i] * nums[j] * nums[k]);
            if (sum < 0) j++;
            else k--;
          }
        }
        return found.size;
      },
      witness: () => [[-4, 0, 4, -1, 1]],
    },
  },
};
