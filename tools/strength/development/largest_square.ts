import { times } from "@shared/authoring/lists.ts";
import { defineProblem, grid, int, size } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "largest-square",
    title: "The area of the largest square of ones",
    entry: "solve",
    input: { cells: grid(int(0, 1), size(1, 300), size(1, 300)) },
    output: int(),
  }),
  examples: [[[[1, 1, 0], [1, 1, 1]]], [[[0]]]],
  right: [
    (cells: number[][]) => {
      let above = new Uint16Array(301), best = 0;
      for (const row of cells) {
        const here = new Uint16Array(301);
        row.forEach((cell, c) => {
          here[c + 1] = cell && 1 + Math.min(here[c], above[c], above[c + 1]);
          best = Math.max(best, here[c + 1]);
        });
        above = here;
      }
      return best * best;
    },
    (cells: number[][]) => {
      const runs = cells[0].map(() => 0);
      let side = 0;
      for (const row of cells) {
        row.forEach((cell, c) => runs[c] = cell * (runs[c] + 1));
        let width = 0;
        if (runs.some((run) => (width = run > side ? width + 1 : 0) > side)) side++;
      }
      return side * side;
    },
  ],
  wrong: {
    "leaves out the diagonal": {
      solution: (cells: number[][]) => {
        let above = new Uint16Array(301), best = 0;
        for (const row of cells) {
          const here = new Uint16Array(301);
          row.forEach((cell, c) => {
            here[c + 1] = cell && 1 + Math.min(here[c], above[c + 1]);
            best = Math.max(best, here[c + 1]);
          });
          above = here;
        }
        return best * best;
      },
      witness: () => [[[0, 1], [1, 1]]],
    },
    "sides in bytes": {
      solution: (cells: number[][]) => {
        let above = new Uint8Array(301), best = 0;
        for (const row of cells) {
          const here = new Uint8Array(301);
          row.forEach((cell, c) => {
            here[c + 1] = cell && 1 + Math.min(here[c], above[c], above[c + 1]);
            best = Math.max(best, here[c + 1]);
          });
          above = here;
        }
        return best * best;
      },
      witness: () => [times(260, () => times(260, () => 1))],
    },
    "checks only the border": {
      solution: (cells: number[][]) => {
        const left = cells.map((row) => [...row]), up = cells.map((row) => [...row]);
        let best = 0;
        cells.forEach((row, r) =>
          row.forEach((cell, c) => {
            left[r][c] = cell * (1 + (left[r][c - 1] ?? 0));
            up[r][c] = cell * (1 + (up[r - 1]?.[c] ?? 0));
            for (
              let side = Math.min(left[r][c], up[r][c]);
              side > best;
              side--
            ) if (left[r - side + 1][c] >= side && up[r][c - side + 1] >= side) best = side;
          })
        );
        return best * best;
      },
      witness: () => [[[1, 1, 1], [1, 0, 1], [1, 1, 1]]],
    },
  },
};
