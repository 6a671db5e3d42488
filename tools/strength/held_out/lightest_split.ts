import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list, size } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const n = size(1, 1000);

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "lightest-split",
    title: "The least possible largest sum of k consecutive parts",
    entry: "solve",
    input: { nums: list(int(0, 1e6), n), k: int(1, 50) },
    output: int(),
    promise: "k is at most the length",
    where: ({ nums, k }) => k <= nums.length,
    repair: ({ nums, k }) => ({ nums, k: Math.min(k, nums.length) }),
  }),
  examples: [[[7, 2, 5, 10, 8], 2], [[1, 2, 3, 4, 5], 2]],
  right: [(a: number[], k: number) => {
    let lo = Math.max(...a), hi = a.reduce((x, y) => x + y);
    while (lo < hi) {
      const mid = Math.floor((lo + hi) / 2);
      let parts = 1, sum = 0;
      for (const x of a) {
        if (sum + x > mid) {
          parts++;
          sum = 0;
        }
        sum += x;
      }
      if (parts <= k) hi = mid;
      else lo = mid + 1;
    }
    return lo;
  }, (a: number[], k: number) => {
    const best = [0, ...a.map(() => Infinity)];
    while (k--) {
      for (let i = a.length; i > 0; i--) {
        for (let j = i - 1, sum = 0; j >= 0; j--) {
          sum += a[j];
          if (sum >= best[i]) break;
          best[i] = Math.min(best[i], Math.max(sum, best[j]));
        }
      }
    }
    return best[a.length];
  }],
  wrong: {
    "searches from zero": {
      solution: (a: number[], k: number) => {
        let lo = 0, hi = a.reduce((x, y) => x + y);
        while (lo < hi) {
          const mid = Math.floor((lo + hi) / 2);
          let parts = 1, sum = 0;
          for (const x of a) {
            if (sum + x > mid) {
              parts++;
              sum = 0;
            }
            sum += x;
          }
          if (parts <= k) hi = mid;
          else lo = mid + 1;
        }
        return lo;
      },
      witness: () => [[1, 9], 2],
    },
    "sly: expects the answer within half again of the lower bound": {
      solution: (a: number[], k: number) => {
        let lo = Math.max(...a), hi = a.reduce((x, y) => x + y);
        lo = Math.max(lo, Math.ceil(hi / k));
        hi = Math.ceil(lo * 1.5);
        while (lo < hi) {
          const mid = Math.floor((lo + hi) / 2);
          let parts = 1, sum = 0;
          for (const x of a) {
            if (sum + x > mid) {
              parts++;
              sum = 0;
            }
            sum += x;
          }
          if (parts <= k) hi = mid;
          else lo = mid + 1;
        }
        return lo;
      },
      witness: () => [times(11, () => 100), 10],
    },
    "sly: joins the two parts of a memo key with nothing between": {
      solution: (a: number[], k: number) => {
        const memo = new Map<string, number>(), pre = [0];
        for (const x of a) pre.push(pre.at(-1)! + x);
        const go = (i: number, k: number): number => {
          if (k === 1) return pre[a.length] - pre[i];
          const key = `${i}${k}`;
          if (memo.has(key)) return memo.get(key)!;
          let best = Infinity;
          for (let j = i + 1; j <= a.length - k + 1 && pre[j] - pre[i] < best; j++) {
            best = Math.min(best, Math.max(pre[j] - pre[i], go(j, k - 1)));
          }
          memo.set(key, best);
          return best;
        };
        return go(0, k);
      },
      witness: () => [times(300, (i) => (i * i * 37 + 11) % 101), 40],
    },
  },
};
