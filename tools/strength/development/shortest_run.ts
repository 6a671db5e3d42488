import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "shortest-run",
    title: "The shortest run with at least a given sum, or 0",
    entry: "solve",
    input: { goal: int(1, 1_000_000_000), nums: list(int(1, 10_000), [1, 100_000]) },
    output: int(),
  }),
  examples: [[7, [2, 3, 1, 4, 3]], [9, [1]]],
  right: [
    (goal: number, nums: number[]) => {
      let best = Infinity, sum = 0, from = 0;
      nums.forEach((num, to) => {
        sum += num;
        while (sum >= goal) {
          best = Math.min(best, to - from + 1);
          sum -= nums[from++];
        }
      });
      return best === Infinity ? 0 : best;
    },
    (goal: number, nums: number[]) => {
      const sums = new Float64Array(nums.length + 1);
      nums.forEach((num, i) => sums[i + 1] = sums[i] + num);
      let low = 1, high = nums.length + 1;
      while (low < high) {
        const size = (low + high) >> 1;
        if (sums.some((sum, i) => i >= size && sum - sums[i - size] >= goal)) high = size;
        else low = size + 1;
      }
      return low > nums.length ? 0 : low;
    },
  ],
  wrong: {
    "the longest possible run stands for none": {
      solution: (goal: number, nums: number[]) => {
        let best = 100_000, sum = 0, from = 0;
        nums.forEach((num, to) => {
          sum += num;
          while (sum >= goal) {
            best = Math.min(best, to - from + 1);
            sum -= nums[from++];
          }
        });
        return best === 100_000 ? 0 : best;
      },
      witness: () => [100_000, times(100_000, () => 1)],
    },
    "sums in single precision": {
      solution: (goal: number, nums: number[]) => {
        const sums = new Float32Array(nums.length + 1);
        nums.forEach((num, i) => sums[i + 1] = sums[i] + num);
        let low = 1, high = nums.length + 1;
        while (low < high) {
          const size = (low + high) >> 1;
          if (sums.some((sum, i) => i >= size && sum - sums[i - size] >= goal)) high = size;
          else low = size + 1;
        }
        return low > nums.length ? 0 : low;
      },
      witness: () => [16_780_001, [...times(1678, () => 10_000), 1]],
    },
    "shrinks at most 50 places a step": {
      solution: (goal: number, nums: number[]) => {
        let best = Infinity, sum = 0, from = 0;
        nums.forEach((num, to) => {
          sum += num;
          for (let steps = 0; sum >= goal && steps < 50; steps++) {
            best = Math.min(best, to - from + 1);
            sum -= nums[from++];
          }
        });
        return best === Infinity ? 0 : best;
      },
      witness: () => [10_000, [...times(100, () => 1), 10_000]],
    },
  },
};
