import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "raised-frequency",
    title: "The most equal numbers after at most k steps up",
    entry: "solve",
    input: { nums: list(int(1, 100_000), [1, 100_000]), k: int(1, 100_000) },
    output: int(),
  }),
  examples: [[[1, 3, 4], 5], [[1, 4, 8, 9], 3]],
  right: [(nums: number[], k: number) => {
    const a = nums.toSorted((x, y) => x - y);
    let sum = 0, from = 0, best = 0;
    for (let i = 0; i < a.length; i++) {
      sum += a[i];
      while (a[i] * (i - from + 1) - sum > k) sum -= a[from++];
      best = Math.max(best, i - from + 1);
    }
    return best;
  }, (nums: number[], k: number) => {
    const a = Int32Array.from(nums).sort(), sums = [0];
    for (const x of a) sums.push(sums.at(-1)! + x);
    let lo = 1, hi = a.length;
    while (lo < hi) {
      const m = (lo + hi + 1) >> 1;
      if (a.some((x, i) => i + 1 >= m && x * m - sums[i + 1] + sums[i + 1 - m] <= k)) lo = m;
      else hi = m - 1;
    }
    return lo;
  }],
  wrong: {
    "never spends the last step": {
      solution: (nums: number[], k: number) => {
        const a = nums.toSorted((x, y) => x - y);
        let sum = 0, from = 0, best = 0;
        for (let i = 0; i < a.length; i++) {
          sum += a[i];
          while (a[i] * (i - from + 1) - sum >= k) sum -= a[from++];
          best = Math.max(best, i - from + 1);
        }
        return best;
      },
      witness: () => [[1, 2], 1],
    },
    "sly: walks left from every number": {
      solution: (nums: number[], k: number) => {
        const a = nums.toSorted((x, y) => x - y);
        let best = 0;
        for (let i = 0; i < a.length; i++) {
          let j = i, left = k;
          while (j >= 0 && a[i] - a[j] <= left) left -= a[i] - a[j--];
          best = Math.max(best, i - j);
        }
        return best;
      },
      witness: () => [times(100_000, () => 7), 1],
    },
    "sly: multiplies in 32 bits": {
      solution: (nums: number[], k: number) => {
        const a = nums.toSorted((x, y) => x - y);
        let sum = 0, from = 0, best = 0;
        for (let i = 0; i < a.length; i++) {
          sum += a[i];
          while (Math.imul(a[i], i - from + 1) - sum > k) sum -= a[from++];
          best = Math.max(best, i - from + 1);
        }
        return best;
      },
      witness: () => [[...times(30_000, () => 1), 100_000], 1],
    },
  },
};
