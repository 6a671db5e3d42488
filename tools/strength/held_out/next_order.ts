import { defineProblem, inPlace, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "next-order",
    title: "The next order of a list, as a dictionary would have it",
    entry: "solve",
    input: { nums: list(int(0, 100), [1, 100]) },
    output: inPlace("nums"),
  }),
  examples: [[[1, 3, 2]], [[3, 2, 1]], [[2, 2, 6]]],
  right: [(nums: number[]) => {
    let i = nums.length - 2;
    while (i >= 0 && nums[i] >= nums[i + 1]) i--;
    if (i >= 0) {
      let j = nums.length - 1;
      while (nums[j] <= nums[i]) j--;
      [nums[i], nums[j]] = [nums[j], nums[i]];
    }
    nums.push(...nums.splice(i + 1).reverse());
  }, (nums: number[]) => {
    const pool: number[] = [];
    while (nums.length) {
      const last = nums.pop()!;
      pool.push(last);
      pool.sort((a, b) => a - b);
      const at = pool.findIndex((x) => x > last);
      if (at < 0) continue;
      nums.push(...pool.splice(at, 1));
      break;
    }
    nums.push(...pool);
  }],
  wrong: {
    "swaps with an equal value": {
      solution: (nums: number[]) => {
        let i = nums.length - 2;
        while (i >= 0 && nums[i] >= nums[i + 1]) i--;
        if (i >= 0) {
          let j = nums.length - 1;
          while (nums[j] < nums[i]) j--;
          [nums[i], nums[j]] = [nums[j], nums[i]];
        }
        nums.push(...nums.splice(i + 1).reverse());
      },
      witness: () => [[1, 5, 1]],
    },
    "sorts the tail as text": {
      solution: (nums: number[]) => {
        let i = nums.length - 2;
        while (i >= 0 && nums[i] >= nums[i + 1]) i--;
        if (i >= 0) {
          let j = nums.length - 1;
          while (nums[j] <= nums[i]) j--;
          [nums[i], nums[j]] = [nums[j], nums[i]];
        }
        nums.push(...nums.splice(i + 1).sort());
      },
      witness: () => [[1, 10, 9, 2]],
    },
    "sly: swaps with the first of equal successors": {
      solution: (nums: number[]) => {
        let i = nums.length - 2;
        while (i >= 0 && nums[i] >= nums[i + 1]) i--;
        if (i >= 0) {
          let j = i + 1;
          for (let k = j; k < nums.length; k++) if (nums[k] > nums[i] && nums[k] < nums[j]) j = k;
          [nums[i], nums[j]] = [nums[j], nums[i]];
        }
        nums.push(...nums.splice(i + 1).reverse());
      },
      witness: () => [[1, 3, 3]],
    },
  },
};
