import { generatorFor } from "@shared/authoring/derived.ts";
import { table } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

/** A matrix of about n cells with this many rows. Its last cell is always 0. */
function matrix(n: number, rows: number, isZero: (cell: number) => boolean): [number[][]] {
  const cols = Math.floor(n / rows);
  return [table(rows, cols, (row, col) => {
    const cell = row * cols + col;
    return cell === rows * cols - 1 || isZero(cell) ? 0 : 1;
  })];
}

const side = (n: number): number => Math.floor(Math.sqrt(n));

export const generator = generatorFor(problem, {
  families: {
    "few-zeros": (random, size) => {
      const rows = random.scaled(size, 2, 20), n = rows * random.scaled(size, 2, 20);
      return matrix(n, rows, () => random.chance(2 / n));
    },
  },
  scale: { unit: "cells", sizes: [1250, 2500, 5000, 10_000], cap: 10_000 },
  hard: {
    "one-zero": (_, n) => matrix(n, side(n), () => false),
    "half-zeros": (_, n) => matrix(n, side(n), (cell) => 2 * cell < n),
    "one-row": (_, n) => matrix(n, 1, () => false),
    "one-row-half-zeros": (_, n) => matrix(n, 1, (cell) => 2 * cell < n),
    "one-column": (_, n) => matrix(n, n, () => false),
  },
});
