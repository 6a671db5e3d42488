import { times } from "@shared/authoring/lists.ts";
import { defineProblem, grid, int, size } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "rising-path",
    title: "The longest rising path in a grid",
    entry: "solve",
    input: { cells: grid(int(0, 2 ** 31 - 1), [1, 200], size(1, 200)) },
    output: int(),
  }),
  examples: [[[[9, 9, 4], [6, 6, 8], [2, 1, 1]]]],
  right: [(cells: number[][]) => {
    const known = cells.map((row) => row.map(() => 0));
    const from = (r: number, c: number): number => {
      if (known[r][c] > 0) return known[r][c];
      let best = 0;
      for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
        if (cells[y]?.[x] > cells[r][c]) best = Math.max(best, from(y, x));
      }
      return known[r][c] = best + 1;
    };
    return cells.reduce((most, row, r) => Math.max(most, ...row.map((_, c) => from(r, c))), 0);
  }],
  wrong: {
    "no memo": {
      solution: (cells: number[][]) => {
        const known = cells.map((row) => row.map(() => 0));
        const from = (r: number, c: number): number => {
          let best = 0;
          for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
            if (cells[y]?.[x] > cells[r][c]) best = Math.max(best, from(y, x));
          }
          return known[r][c] = best + 1;
        };
        return cells.reduce((most, row, r) => Math.max(most, ...row.map((_, c) => from(r, c))), 0);
      },
      witness: () => [times(30, (r) => times(30, (c) => r + c))],
    },
    "lengths in bytes": {
      solution: (cells: number[][]) => {
        const known = cells.map((row) => new Uint8Array(row.length));
        const from = (r: number, c: number): number => {
          if (known[r][c] > 0) return known[r][c];
          let best = 0;
          for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
            if (cells[y]?.[x] > cells[r][c]) best = Math.max(best, from(y, x));
          }
          return known[r][c] = best + 1;
        };
        return cells.reduce((most, row, r) => Math.max(most, ...row.map((_, c) => from(r, c))), 0);
      },
      witness: () => [times(20, (r) => times(20, (c) => 20 * r + (r % 2 ? 19 - c : c)))],
    },
  },
};
