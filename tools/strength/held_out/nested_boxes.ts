import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list, tuple } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "nested-boxes",
    title: "The most boxes that fit strictly inside one another",
    entry: "solve",
    input: { boxes: list(tuple(int(1, 1e5), int(1, 1e5)), [1, 100_000]) },
    output: int(),
  }),
  examples: [[[[5, 4], [6, 4], [6, 7], [2, 3]]], [[[1, 1], [1, 1]]]],
  right: [(a: number[][]) => {
    a.sort((p, q) => p[0] - q[0] || q[1] - p[1]);
    const ends: number[] = [];
    for (const [, h] of a) {
      let lo = 0, hi = ends.length;
      while (lo < hi) {
        const mid = (lo + hi) >> 1;
        if (ends[mid] < h) lo = mid + 1;
        else hi = mid;
      }
      ends[lo] = h;
    }
    return ends.length;
  }, (a: number[][]) => {
    a.sort((p, q) => p[0] - q[0] || q[1] - p[1]);
    const top = new Int32Array(a.reduce((m, p) => Math.max(m, p[1]), 0) + 1);
    let best = 0;
    for (const [, h] of a) {
      let n = 0;
      for (let i = h - 1; i > 0; i -= i & -i) n = Math.max(n, top[i]);
      best = Math.max(best, ++n);
      for (let i = h; i < top.length; i += i & -i) top[i] = Math.max(top[i], n);
    }
    return best;
  }],
  wrong: {
    "sorts equal widths by rising height": {
      solution: (a: number[][]) => {
        a.sort((p, q) => p[0] - q[0] || p[1] - q[1]);
        const ends: number[] = [];
        for (const [, h] of a) {
          let lo = 0, hi = ends.length;
          while (lo < hi) {
            const mid = (lo + hi) >> 1;
            if (ends[mid] < h) lo = mid + 1;
            else hi = mid;
          }
          ends[lo] = h;
        }
        return ends.length;
      },
      witness: () => [[[1, 1], [1, 2]]],
    },
    "sly: looks back at most 500 boxes": {
      solution: (a: number[][]) => {
        a.sort((p, q) => p[0] - q[0]);
        const best = a.map(() => 1);
        for (let i = 0; i < a.length; i++) {
          for (
            let j = Math.max(0, i - 500);
            j < i;
            j++
          ) {
            if (a[j][0] < a[i][0] && a[j][1] < a[i][1]) best[i] = Math.max(best[i], best[j] + 1);
          }
        }
        return best.reduce((x, y) => Math.max(x, y));
      },
      witness: () => [[[1, 2], ...times(600, () => [2, 9]), [3, 3], [4, 4]]],
    },
    "sly: packs the sort key into 16 bits a side": {
      solution: (a: number[][]) => {
        a.sort((p, q) => (p[0] * 65536 - p[1]) - (q[0] * 65536 - q[1]));
        const ends: number[] = [];
        for (const [, h] of a) {
          let lo = 0, hi = ends.length;
          while (lo < hi) {
            const mid = (lo + hi) >> 1;
            if (ends[mid] < h) lo = mid + 1;
            else hi = mid;
          }
          ends[lo] = h;
        }
        return ends.length;
      },
      witness: () => [[[1, 1], [2, 100_000]]],
    },
  },
};
