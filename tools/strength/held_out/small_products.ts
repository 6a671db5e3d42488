import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "small-products",
    title: "How many runs have a product below k",
    entry: "solve",
    input: { nums: list(int(1, 1000), [1, 30_000]), k: int(0, 1e6) },
    output: int(),
  }),
  examples: [[[8, 5, 3, 6], 100], [[2, 3, 4], 7]],
  right: [(nums: number[], k: number) => {
    if (k <= 1) return 0;
    let product = 1, from = 0, count = 0;
    for (let i = 0; i < nums.length; i++) {
      product *= nums[i];
      while (product >= k) product /= nums[from++];
      count += i - from + 1;
    }
    return count;
  }, (nums: number[], k: number) => {
    let ends = new Map<number, number>(), count = 0;
    for (const x of nums) {
      const next = new Map<number, number>();
      ends.set(1, (ends.get(1) ?? 0) + 1);
      for (const [product, runs] of ends) {
        if (product * x >= k) continue;
        next.set(product * x, runs);
        count += runs;
      }
      ends = next;
    }
    return count;
  }],
  wrong: {
    "forgets that k may be 0 or 1": {
      solution: (nums: number[], k: number) => {
        let product = 1, from = 0, count = 0;
        for (let i = 0; i < nums.length; i++) {
          product *= nums[i];
          while (product >= k) product /= nums[from++];
          count += i - from + 1;
        }
        return count;
      },
      witness: () => [[1, 2, 3], 0],
    },
    "sly: compares sums of logarithms exactly": {
      solution: (nums: number[], k: number) => {
        const limit = Math.log(k);
        let sum = 0, from = 0, count = 0;
        for (let i = 0; i < nums.length; i++) {
          sum += Math.log(nums[i]);
          while (from <= i && sum >= limit) sum -= Math.log(nums[from++]);
          count += i - from + 1;
        }
        return count;
      },
      witness: () => [[2, 5], 10],
    },
    "sly: compares logarithms with too wide a margin": {
      solution: (nums: number[], k: number) => {
        const limit = Math.log(k) - 1e-5;
        let sum = 0, from = 0, count = 0;
        for (let i = 0; i < nums.length; i++) {
          sum += Math.log(nums[i]);
          while (from <= i && sum >= limit) sum -= Math.log(nums[from++]);
          count += i - from + 1;
        }
        return count;
      },
      witness: () => [[999, 1000], 999_001],
    },
  },
};
