import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "signed-sums",
    title: "The ways to sign numbers so that they add up to a goal",
    entry: "solve",
    input: { nums: list(int(0, 50), [1, 20]), goal: int(-1000, 1000) },
    output: int(),
  }),
  examples: [[[1, 1, 1], 1], [[2], 1]],
  right: [
    (nums: number[], goal: number) => {
      const half = (nums.reduce((a, b) => a + b) - Math.abs(goal)) / 2;
      if (half < 0 || half % 1 !== 0) return 0;
      const ways = new Int32Array(half + 1);
      ways[0] = 1;
      for (const num of nums) for (let sum = half; sum >= num; sum--) ways[sum] += ways[sum - num];
      return ways[half];
    },
    (nums: number[], goal: number) => {
      const known = new Map<string, number>();
      const ways = (i: number, sum: number): number => {
        if (i === nums.length) return Number(sum === goal);
        const key = `${i} ${sum}`;
        if (!known.has(key)) {
          known.set(key, ways(i + 1, sum + nums[i]) + ways(i + 1, sum - nums[i]));
        }
        return known.get(key)!;
      };
      return ways(0, 0);
    },
  ],
  wrong: {
    "zeros are signed once": {
      solution: (nums: number[], goal: number) => {
        const half = (nums.reduce((a, b) => a + b) - Math.abs(goal)) / 2;
        if (half < 0 || half % 1 !== 0) return 0;
        const ways = new Int32Array(half + 1);
        ways[0] = 1;
        for (const num of nums) {
          for (let sum = half; sum >= num && sum > 0; sum--) ways[sum] += ways[sum - num];
        }
        return ways[half];
      },
      witness: () => [[0, 1], 1],
    },
    "a key with no separator": {
      solution: (nums: number[], goal: number) => {
        const known = new Map<string, number>();
        const ways = (i: number, sum: number): number => {
          if (i === nums.length) return Number(sum === goal);
          const key = `${i}${sum}`;
          if (!known.has(key)) {
            known.set(key, ways(i + 1, sum + nums[i]) + ways(i + 1, sum - nums[i]));
          }
          return known.get(key)!;
        };
        return ways(0, 0);
      },
      witness: () => [[10, ...times(9, () => 1), 1, 1, 1], 0],
    },
    "counts in 16 bits": {
      solution: (nums: number[], goal: number) => {
        const half = (nums.reduce((a, b) => a + b) - Math.abs(goal)) / 2;
        if (half < 0 || half % 1 !== 0) return 0;
        const ways = new Uint16Array(half + 1);
        ways[0] = 1;
        for (const num of nums) {
          for (let sum = half; sum >= num; sum--) ways[sum] += ways[sum - num];
        }
        return ways[half];
      },
      witness: () => [times(20, () => 1), 0],
    },
  },
};
