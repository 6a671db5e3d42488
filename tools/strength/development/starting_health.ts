import { times } from "@shared/authoring/lists.ts";
import { defineProblem, grid, int, size } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "starting-health",
    title: "The least health that survives a walk down and right",
    entry: "solve",
    input: { rooms: grid(int(-1000, 1000), size(1, 200), size(1, 200)) },
    output: int(),
  }),
  examples: [[[[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]], [[[0]]]],
  right: [(g: number[][]) => {
    const w = g[0].length, need = Array(w + 1).fill(Infinity);
    need[w - 1] = 1;
    for (let r = g.length - 1; r >= 0; r--) {
      for (let c = w - 1; c >= 0; c--) {
        need[c] = Math.max(1, Math.min(need[c], need[c + 1]) - g[r][c]);
      }
    }
    return need[0];
  }, (g: number[][]) => {
    let lo = 1, hi = 400_001;
    while (lo < hi) {
      const mid = (lo + hi) >> 1, hp = g[0].map(() => -Infinity);
      hp[0] = mid;
      for (const row of g) {
        row.forEach((x, c) => {
          const h = Math.max(hp[c], c ? hp[c - 1] : -Infinity) + x;
          hp[c] = h > 0 ? h : -Infinity;
        });
      }
      if (hp.at(-1)! > 0) hi = mid;
      else lo = mid + 1;
    }
    return lo;
  }],
  wrong: {
    "clamps only at the start": {
      solution: (g: number[][]) => {
        const w = g[0].length, need = Array(w + 1).fill(Infinity);
        need[w - 1] = 1;
        for (let r = g.length - 1; r >= 0; r--) {
          for (let c = w - 1; c >= 0; c--) {
            need[c] = Math.max(1, Math.min(need[c], need[c + 1])) - g[r][c];
          }
        }
        return Math.abs(need[0]);
      },
      witness: () => [[[5]]],
    },
    "sly: keeps the best low and the best sum going forwards": {
      solution: (g: number[][]) => {
        const at: number[][][] = g[0].map(() => []);
        at[0] = [[0, 0]];
        for (const row of g) {
          row.forEach((x, c) => {
            const all = [...at[c], ...at[c - 1] ?? []].map((
              [low, sum],
            ) => [Math.min(low, sum + x), sum + x]);
            at[c] = [0, 1].map((k) =>
              all.reduce((p, q) => (q[k] - p[k] || q[1 - k] - p[1 - k]) > 0 ? q : p)
            );
          });
        }
        return 1 - at.at(-1)![0][0];
      },
      witness: () => [
        [[0, -10, 100, 0], [0, -2, 20, 0], [0, 0, 0, 0]].map((
          row,
          r,
        ) => [...row, r === 2 ? -17 : -1000]),
      ],
    },
    "sly: searches health only up to a hundred thousand": {
      solution: (g: number[][]) => {
        let lo = 1, hi = 100_000;
        while (lo < hi) {
          const mid = (lo + hi) >> 1, hp = g[0].map(() => -Infinity);
          hp[0] = mid;
          for (const row of g) {
            row.forEach((x, c) => {
              const h = Math.max(hp[c], c ? hp[c - 1] : -Infinity) + x;
              hp[c] = h > 0 ? h : -Infinity;
            });
          }
          if (hp.at(-1)! > 0) hi = mid;
          else lo = mid + 1;
        }
        return lo;
      },
      witness: () => [[times(150, () => -1000)]],
    },
  },
};
