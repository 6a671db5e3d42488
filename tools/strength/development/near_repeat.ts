import { times } from "@shared/authoring/lists.ts";
import { bool, defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "near-repeat",
    title: "Whether two equal numbers stand at most k apart",
    entry: "solve",
    input: { nums: list(int(-1_000_000_000, 1_000_000_000), [1, 100_000]), k: int(0, 100_000) },
    output: bool(),
  }),
  examples: [[[1, 2, 1], 2], [[1, 2, 1], 1]],
  right: [
    (nums: number[], k: number) => {
      const last = new Map<number, number>();
      for (const [i, num] of nums.entries()) {
        if (i - (last.get(num) ?? -Infinity) <= k) return true;
        last.set(num, i);
      }
      return false;
    },
    (nums: number[], k: number) => {
      const near = new Set<number>();
      for (const [i, num] of nums.entries()) {
        if (near.has(num)) return true;
        near.add(num);
        if (i >= k) near.delete(nums[i - k]);
      }
      return false;
    },
  ],
  wrong: {
    "keeps the first place and not the last": {
      solution: (nums: number[], k: number) => {
        const last = new Map<number, number>();
        for (const [i, num] of nums.entries()) {
          if (i - (last.get(num) ?? -Infinity) <= k) return true;
          if (!last.has(num)) last.set(num, i);
        }
        return false;
      },
      witness: () => [[1, 0, 1, 1], 1],
    },
    "caps the window at 10,000": {
      solution: (nums: number[], k: number) => {
        k = Math.min(k, 10_000);
        const near = new Set<number>();
        for (const [i, num] of nums.entries()) {
          if (near.has(num)) return true;
          near.add(num);
          if (i >= k) near.delete(nums[i - k]);
        }
        return false;
      },
      witness: () => [times(20_001, (i) => i % 20_000), 20_000],
    },
    "scans the window once a repeat is known to exist": {
      solution: (nums: number[], k: number) =>
        new Set(nums).size < nums.length &&
        nums.some((num, i) => nums.slice(i + 1, i + k + 1).includes(num)),
      witness: () => [times(100_000, (i) => Math.min(i, 99_998)), 100_000],
    },
  },
};
