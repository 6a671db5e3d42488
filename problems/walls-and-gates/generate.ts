import type { Generator } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { table } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

const WALL = -1, GATE = 0, EMPTY = 2 ** 31 - 1;

function scattered(random: Random, rows: number, cols: number, gates: number): [number[][]] {
  return [
    table(rows, cols, () => random.chance(gates) ? GATE : random.chance(0.25) ? WALL : EMPTY),
  ];
}

export const generator: Generator = {
  ...generatorFor(problem, {
    families: {
      "few-gates": (random, size) =>
        scattered(random, random.scaled(size, 3, 20), random.scaled(size, 3, 20), 0.08),
    },
  }),
  extremes: {
    "few-gates": (random) => scattered(random, 250, 250, 0.001),
    // Diagonal walls leave a way through two thirds of the cells, so distances pass 16 bits.
    staircases: () => [table(250, 250, (row, col) => {
      const isGap = (row + col) % 6 === 2 ? row === 0 || col === 249 : col === 0 || row === 249;
      if ((row + col) % 3 === 2 && !isGap) return WALL;
      return row + col === 0 ? GATE : EMPTY;
    })],
  },
  scale: { unit: "rows", sizes: [31, 62, 125, 250], cap: 250 },
  hard: {
    "one-gate": (
      _,
      n,
    ) => [table(n, n, (row, col) => row === n - 1 && col === n - 1 ? GATE : EMPTY)],
    // In reading order, each gate is nearer to many rooms than all the gates before it.
    "half-gates": (_, n) => [table(n, n, (row) => 2 * row < n ? GATE : EMPTY)],
    winding: (_, n) => [table(n, n, (row, col) => {
      if (row % 2 === 1 && col !== (row % 4 === 1 ? n - 1 : 0)) return WALL;
      return row + col === 0 ? GATE : EMPTY;
    })],
  },
};
