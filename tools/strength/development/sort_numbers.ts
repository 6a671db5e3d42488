import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "sort-numbers",
    title: "Some numbers in rising order",
    entry: "solve",
    input: { nums: list(int(-50_000, 50_000), [1, 50_000]) },
    output: list(int()),
  }),
  examples: [[[5, 2, 3]], [[1]]],
  right: [
    (nums: number[]) => nums.toSorted((a, b) => a - b),
    (nums: number[]) => {
      const counts = new Int32Array(100_001), sorted: number[] = [];
      for (const num of nums) counts[num + 50_000]++;
      for (let i = 0; sorted.length < nums.length && i < counts.length; i++) {
        for (let n = counts[i]; n > 0; n--) {
          sorted.push(i - 50_000);
        }
      }
      return sorted;
    },
  ],
  wrong: {
    "no room for the highest value": {
      solution: (nums: number[]) => {
        const counts = new Int32Array(100_000), sorted: number[] = [];
        for (const num of nums) counts[num + 50_000]++;
        for (let i = 0; sorted.length < nums.length && i < counts.length; i++) {
          for (let n = counts[i]; n > 0; n--) {
            sorted.push(i - 50_000);
          }
        }
        return sorted;
      },
      witness: () => [[50_000]],
    },
    "quicksort on the middle, copying at each level": {
      solution: (nums: number[]) => {
        const sort = (part: number[]): number[] => {
          if (part.length < 2) return part;
          const pivot = part[part.length >> 1];
          return sort(part.filter((n) => n < pivot)).concat(
            part.filter((n) => n === pivot),
            sort(part.filter((n) => n > pivot)),
          );
        };
        return sort(nums);
      },
      witness: () => [times(50_000, (i) => i < 25_000 ? 2 * i : 2 * (50_000 - i) - 1)],
    },
    "counts in signed 16 bits": {
      solution: (nums: number[]) => {
        const counts = new Int16Array(100_001), sorted: number[] = [];
        for (const num of nums) counts[num + 50_000]++;
        for (let i = 0; sorted.length < nums.length && i < counts.length; i++) {
          for (let n = counts[i]; n > 0; n--) {
            sorted.push(i - 50_000);
          }
        }
        return sorted;
      },
      witness: () => [times(40_000, () => 1)],
    },
  },
};
