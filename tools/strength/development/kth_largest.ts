import { defineProblem, int, list, size } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const n = size(1, 100_000);

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "kth-largest",
    title: "The k-th largest number",
    entry: "solve",
    input: { nums: list(int(-10_000, 10_000), n), k: int(1, n) },
    output: int(),
  }),
  examples: [[[3, 2, 1, 5, 6, 4], 2]],
  right: [(nums: number[], k: number) => nums.sort((a, b) => b - a)[k - 1]],
  wrong: {
    "a middle pivot, with no place for equal numbers": {
      solution: (nums: number[], k: number) => {
        for (;;) {
          const [pivot] = nums.splice(nums.length >> 1, 1), above = nums.filter((x) => x > pivot);
          if (above.length === k - 1) return pivot;
          if (above.length >= k) nums = above;
          else [nums, k] = [nums.filter((x) => x <= pivot), k - above.length - 1];
        }
      },
      witness: () => [Array(100_000).fill(1), 100_000],
    },
  },
};
