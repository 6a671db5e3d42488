import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "double-pairs",
    title: "Pairs in which the earlier number is over twice the later",
    entry: "solve",
    input: { nums: list(int(-(2 ** 31), 2 ** 31 - 1), [1, 50_000]) },
    output: int(),
  }),
  examples: [[[1, 5, 2, 7, 1]], [[4, 2, 3]]],
  right: [(nums: number[]) => {
    let count = 0;
    const sort = (all: number[]): number[] => {
      if (all.length < 2) return all;
      const half = all.length >> 1, a = sort(all.slice(0, half)), b = sort(all.slice(half));
      let j = 0;
      for (const x of a) {
        while (j < b.length && x > 2 * b[j]) j++;
        count += j;
      }
      const out: number[] = [];
      for (let p = 0, q = 0; out.length < all.length;) {
        out.push(q === b.length || (p < a.length && a[p] <= b[q]) ? a[p++] : b[q++]);
      }
      return out;
    };
    sort(nums);
    return count;
  }, (nums: number[]) => {
    const sorted = Float64Array.from(nums).sort(), sums = new Int32Array(nums.length + 1);
    const below = (x: number) => {
      let lo = 0, hi = sorted.length;
      while (lo < hi) {
        const mid = (lo + hi) >> 1;
        if (sorted[mid] < x) lo = mid + 1;
        else hi = mid;
      }
      return lo;
    };
    let count = 0;
    for (const x of nums.toReversed()) {
      for (let i = below(x / 2); i > 0; i -= i & -i) count += sums[i];
      for (let i = below(x) + 1; i < sums.length; i += i & -i) sums[i]++;
    }
    return count;
  }],
  wrong: {
    "tries every pair": {
      solution: (nums: number[]) => {
        return nums.reduce(
          (sum, x, i) => sum + nums.slice(i + 1).filter((y) => x > 2 * y).length,
          0,
        );
      },
      witness: () => [times(50_000, (i) => i * 7919 % 50_021)],
    },
    "sly: doubles with a shift": {
      solution: (nums: number[]) => {
        let count = 0;
        const sort = (all: number[]): number[] => {
          if (all.length < 2) return all;
          const half = all.length >> 1, a = sort(all.slice(0, half)), b = sort(all.slice(half));
          let j = 0;
          for (const x of a) {
            while (j < b.length && x > b[j] << 1) j++;
            count += j;
          }
          const out: number[] = [];
          for (let p = 0, q = 0; out.length < all.length;) {
            out.push(q === b.length || (p < a.length && a[p] <= b[q]) ? a[p++] : b[q++]);
          }
          return out;
        };
        sort(nums);
        return count;
      },
      witness: () => [[2 ** 31 - 1, 2 ** 31 - 1]],
    },
    "sly: halves towards zero": {
      solution: (nums: number[]) => {
        let count = 0;
        const sort = (all: number[]): number[] => {
          if (all.length < 2) return all;
          const half = all.length >> 1, a = sort(all.slice(0, half)), b = sort(all.slice(half));
          let j = 0;
          for (const x of a) {
            while (j < b.length && b[j] <= Math.trunc((x - 1) / 2)) j++;
            count += j;
          }
          const out: number[] = [];
          for (let p = 0, q = 0; out.length < all.length;) {
            out.push(q === b.length || (p < a.length && a[p] <= b[q]) ? a[p++] : b[q++]);
          }
          return out;
        };
        sort(nums);
        return count;
      },
      witness: () => [[-2, -1]],
    },
  },
};
