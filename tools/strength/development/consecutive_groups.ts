import { bool, defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "consecutive-groups",
    title: "Whether the numbers can be cut into runs of k consecutive ones",
    entry: "solve",
    input: { nums: list(int(1, 1e9), [1, 10_000]), k: int(1, 10_000) },
    output: bool(),
  }),
  examples: [[[1, 2, 3, 3, 4, 4, 5, 6], 4], [[1, 2, 3, 4], 3]],
  right: [(nums: number[], k: number) => {
    const left = new Map<number, number>();
    for (const num of nums) left.set(num, (left.get(num) ?? 0) + 1);
    for (const start of nums.sort((a, b) => a - b)) {
      if (!left.get(start)) continue;
      for (let num = start; num < start + k; num++) {
        if (!left.get(num)) return false;
        left.set(num, left.get(num)! - 1);
      }
    }
    return true;
  }],
  wrong: {
    "checks only the remainders": {
      solution: (nums: number[], k: number) => {
        const counts = Array(k).fill(0), all = new Set(nums);
        for (const num of nums) counts[num % k]++;
        return counts.every((count) => count === counts[0]) &&
          (k === 1 || nums.every((num) => all.has(num - 1) || all.has(num + 1)));
      },
      witness: () => [[1, 2, 6, 7, 11, 12], 3],
    },
    "sorts as text": {
      solution: (nums: number[], k: number) => {
        const left = new Map<number, number>();
        for (const num of nums) left.set(num, (left.get(num) ?? 0) + 1);
        for (const start of nums.sort()) {
          if (!left.get(start)) continue;
          for (let num = start; num < start + k; num++) {
            if (!left.get(num)) return false;
            left.set(num, left.get(num)! - 1);
          }
        }
        return true;
      },
      witness: () => [[9, 10, 11], 3],
    },
  },
};
