import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "unsorted-stretch",
    title: "The shortest stretch whose sorting sorts the whole list",
    entry: "solve",
    input: { nums: list(int(-100_000, 100_000), [1, 10_000]) },
    output: int(),
  }),
  examples: [[[1, 5, 3, 7, 9, 8, 9]], [[2, 4, 6]]],
  right: [(nums: number[]) => {
    const n = nums.length;
    let high = -Infinity, low = Infinity, from = 0, to = -1;
    for (let i = 0, j = n - 1; i < n; i++, j--) {
      if (nums[i] < high) to = i;
      else high = nums[i];
      if (nums[j] > low) from = j;
      else low = nums[j];
    }
    return to - from + 1;
  }, (nums: number[]) => {
    const sorted = nums.toSorted((a, b) => a - b), off = nums.map((x, i) => x !== sorted[i]);
    return off.includes(true) ? off.lastIndexOf(true) - off.indexOf(true) + 1 : 0;
  }],
  wrong: {
    "spans only the first and last drop": {
      solution: (nums: number[]) => {
        const drops = [...nums.keys()].filter((i) => nums[i] > nums[i + 1]);
        if (!drops.length) return 0;
        return drops.at(-1)! - drops[0] + 2;
      },
      witness: () => [[1, 3, 2, 2, 2]],
    },
    "sorts the numbers as text": {
      solution: (nums: number[]) => {
        const sorted = nums.toSorted(), off = nums.map((x, i) => x !== sorted[i]);
        return off.includes(true) ? off.lastIndexOf(true) - off.indexOf(true) + 1 : 0;
      },
      witness: () => [[9, 10]],
    },
    "sly: takes the extremes from the outer drops alone": {
      solution: (nums: number[]) => {
        const drops = [...nums.keys()].filter((i) => nums[i] > nums[i + 1]);
        if (!drops.length) return 0;
        let from = drops[0], to = drops.at(-1)! + 1;
        const low = Math.min(nums[from + 1], nums[to]), high = Math.max(nums[from], nums[to - 1]);
        while (from > 0 && nums[from - 1] > low) from--;
        while (to + 1 < nums.length && nums[to + 1] < high) to++;
        return to - from + 1;
      },
      witness: () => [[2, 4, 3, 5, 1, 7, 6]],
    },
  },
};
