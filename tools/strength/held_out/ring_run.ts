import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "ring-run",
    title: "The largest sum of a run in a ring",
    entry: "solve",
    input: { nums: list(int(-30_000, 30_000), [1, 30_000]) },
    output: int(),
  }),
  examples: [[[1, -2, 3, -2]], [[5, -3, 5]]],
  right: [(a: number[]) => {
    let hi = 0, lo = 0, best = -Infinity, worst = 0, sum = 0;
    for (const x of a) {
      hi = Math.max(hi, 0) + x;
      lo = Math.min(lo, 0) + x;
      best = Math.max(best, hi);
      worst = Math.min(worst, lo);
      sum += x;
    }
    return best < 0 ? best : Math.max(best, sum - worst);
  }, (a: number[]) => {
    const lead = [0];
    let sum = 0, low = 0, best = -Infinity;
    a.forEach((x, i) => {
      sum += x;
      best = Math.max(best, sum - low);
      low = Math.min(low, sum);
      lead[i + 1] = Math.max(lead[i], sum);
    });
    for (let i = a.length - 1, tail = 0; i > 0; i--) {
      best = Math.max(best, (tail += a[i]) + lead[i]);
    }
    return best;
  }],
  wrong: {
    "allows the empty run": {
      solution: (a: number[]) => {
        let hi = 0, lo = 0, best = -Infinity, worst = 0, sum = 0;
        for (const x of a) {
          hi = Math.max(hi, 0) + x;
          lo = Math.min(lo, 0) + x;
          best = Math.max(best, hi);
          worst = Math.min(worst, lo);
          sum += x;
        }
        return Math.max(best, sum - worst);
      },
      witness: () => [[-3, -2]],
    },
    "sly: cuts the ring only at its ends and its three lowest values": {
      solution: (a: number[]) => {
        let best = -Infinity;
        for (const cut of [0, ...[...a.keys()].sort((i, j) => a[i] - a[j]).slice(0, 3)]) {
          for (let i = 0, run = 0; i < a.length; i++) {
            run = Math.max(run, 0) + a[(cut + i) % a.length];
            best = Math.max(best, run);
          }
        }
        return best;
      },
      witness: () => [[9, -3, 9, -3, 9, -3, 9, -2, -2, -2, 9]],
    },
    "sly: starts only from the first 50 and last 50 rises": {
      solution: (a: number[]) => {
        const rises = [...a.keys()].filter((i) => a[i] > 0 && (!i || a[i - 1] <= 0));
        let best = a.reduce((x, y) => Math.max(x, y));
        for (const from of [...rises.slice(0, 50), ...rises.slice(-50)]) {
          for (let i = 0, sum = 0; i < a.length; i++) {
            best = Math.max(best, sum += a[(from + i) % a.length]);
          }
        }
        return best;
      },
      witness:
        () => [[...times(120, (i) => i % 2 ? -9 : 1), 5, 5, ...times(121, (i) => i % 2 ? 1 : -9)]],
    },
  },
};
