import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list, size } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const n = size(1, 100_000);

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "first-bouquets",
    title: "The first day with m bunches of k neighbouring flowers",
    entry: "solve",
    input: { days: list(int(1, 1e9), n), m: int(1, 1e6), k: int(1, n) },
    output: int(),
  }),
  examples: [[[1, 10, 3, 10, 2], 3, 1], [[1, 10, 3, 10, 2], 3, 2]],
  right: [(days: number[], m: number, k: number) => {
    if (m * k > days.length) return -1;
    let lo = 1, hi = 1e9;
    while (lo < hi) {
      const mid = Math.floor((lo + hi) / 2);
      let run = 0, made = 0;
      for (const d of days) {
        run = d <= mid ? run + 1 : 0;
        if (run === k) {
          made++;
          run = 0;
        }
      }
      if (made >= m) hi = mid;
      else lo = mid + 1;
    }
    return lo;
  }, (days: number[], m: number, k: number) => {
    const span = Array(days.length + 2).fill(0);
    let made = 0;
    for (const i of [...days.keys()].sort((p, q) => days[p] - days[q])) {
      const l = span[i], r = span[i + 2], all = l + r + 1;
      span[i + 1 - l] = span[i + 1 + r] = all;
      made += Math.floor(all / k) - Math.floor(l / k) - Math.floor(r / k);
      if (made >= m) return days[i];
    }
    return -1;
  }],
  wrong: {
    "uses flowers that are not neighbours": {
      solution: (days: number[], m: number, k: number) => {
        if (m * k > days.length) return -1;
        let lo = 1, hi = 1e9;
        while (lo < hi) {
          const mid = Math.floor((lo + hi) / 2);
          let run = 0, made = 0;
          for (const d of days) {
            run = d <= mid ? run + 1 : run;
            if (run === k) {
              made++;
              run = 0;
            }
          }
          if (made >= m) hi = mid;
          else lo = mid + 1;
        }
        return lo;
      },
      witness: () => [[1, 5, 1], 1, 2],
    },
    "sly: counts the flowers needed in 32 bits": {
      solution: (days: number[], m: number, k: number) => {
        if (Math.imul(m, k) > days.length) return -1;
        let lo = 1, hi = 1e9;
        while (lo < hi) {
          const mid = Math.floor((lo + hi) / 2);
          let run = 0, made = 0;
          for (const d of days) {
            run = d <= mid ? run + 1 : 0;
            if (run === k) {
              made++;
              run = 0;
            }
          }
          if (made >= m) hi = mid;
          else lo = mid + 1;
        }
        return lo;
      },
      witness: () => [times(5000, () => 1), 500_000, 5000],
    },
    "sly: halves the range only 29 times": {
      solution: (days: number[], m: number, k: number) => {
        if (m * k > days.length) return -1;
        let lo = 1, hi = 1e9;
        for (let step = 0; step < 29 && lo < hi; step++) {
          const mid = Math.floor((lo + hi) / 2);
          let run = 0, made = 0;
          for (const d of days) {
            run = d <= mid ? run + 1 : 0;
            if (run === k) {
              made++;
              run = 0;
            }
          }
          if (made >= m) hi = mid;
          else lo = mid + 1;
        }
        return lo;
      },
      witness: () => [[2], 1, 1],
    },
  },
};
