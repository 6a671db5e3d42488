import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "points-in-line",
    title: "The most points on one line",
    entry: "solve",
    input: { points: list(list(int(-1e4, 1e4), 2), [1, 300], { distinct: true }) },
    output: int(),
  }),
  examples: [[[[1, 1], [2, 2], [3, 3]]], [[[1, 1], [3, 2], [5, 3], [4, 1], [2, 3], [1, 4]]]],
  right: [(a: number[][]) => {
    const gcd = (x: number, y: number): number => y ? gcd(y, x % y) : x;
    let best = 1;
    a.forEach(([x, y], i) => {
      const seen = new Map<string, number>();
      for (const [u, v] of a.slice(i + 1)) {
        const g = gcd(u - x, v - y), key = `${(u - x) / g},${(v - y) / g}`;
        seen.set(key, (seen.get(key) ?? 1) + 1);
        best = Math.max(best, seen.get(key)!);
      }
    });
    return best;
  }, (a: number[][]) => {
    let best = 1;
    for (let i = 0; i < a.length; i++) {
      for (let j = 0; j < i; j++) {
        const [x, y] = a[i], dx = a[j][0] - x, dy = a[j][1] - y;
        let n = 2;
        for (let k = 0; k < j; k++) if ((a[k][0] - x) * dy === (a[k][1] - y) * dx) n++;
        best = Math.max(best, n);
      }
    }
    return best;
  }],
  wrong: {
    "tells up from down on an upright line": {
      solution: (a: number[][]) => {
        let best = 1;
        a.forEach(([x, y], i) => {
          const seen = new Map<string, number>();
          for (const [u, v] of a.slice(i + 1)) {
            const key = String((v - y) / (u - x));
            seen.set(key, (seen.get(key) ?? 1) + 1);
            best = Math.max(best, seen.get(key)!);
          }
        });
        return best;
      },
      witness: () => [[[0, 0], [0, 1], [0, -1]]],
    },
    "sly: rounds slopes to six places": {
      solution: (a: number[][]) => {
        let best = 1;
        a.forEach(([x, y], i) => {
          const seen = new Map<string, number>();
          for (const [u, v] of a.slice(i + 1)) {
            const key = u === x ? "up" : ((v - y) / (u - x)).toFixed(6);
            seen.set(key, (seen.get(key) ?? 1) + 1);
            best = Math.max(best, seen.get(key)!);
          }
        });
        return best;
      },
      witness: () => [[[0, 0], [9999, 9998], [10_000, 9999]]],
    },
    "sly: joins the parts of a slope with nothing between": {
      solution: (a: number[][]) => {
        const gcd = (x: number, y: number): number => y ? gcd(y, x % y) : x;
        let best = 1;
        a.forEach(([x, y], i) => {
          const seen = new Map<string, number>();
          for (const [u, v] of a.slice(i + 1)) {
            const g = gcd(u - x, v - y), key = `${(u - x) / g}${(v - y) / g}`;
            seen.set(key, (seen.get(key) ?? 1) + 1);
            best = Math.max(best, seen.get(key)!);
          }
        });
        return best;
      },
      witness: () => [[[0, 0], [1, 12], [11, 2]]],
    },
  },
};
