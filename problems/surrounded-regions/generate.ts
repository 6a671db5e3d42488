import { generatorFor } from "@shared/authoring/derived.ts";
import { table } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** A board whose border cells and inner cells are each "O" with a chance of their own. */
function walled(
  random: Random,
  rows: number,
  cols: number,
  border: number,
  inner: number,
): [string[][]] {
  return [table(rows, cols, (row, col) => {
    const isBorder = row === 0 || col === 0 || row === rows - 1 || col === cols - 1;
    return random.chance(isBorder ? border : inner) ? "O" : "X";
  })];
}

/** One corridor that winds across the board, and meets the border only in the last row. */
function winding(n: number): [string[][]] {
  return [table(n, n, (row, col) => {
    if (row === n - 1) return col === 1 || col === n - 2 ? "O" : "X";
    if (row === 0 || col === 0 || col === n - 1) return "X";
    return row % 2 === 1 || col === (row % 4 === 0 ? 1 : n - 2) ? "O" : "X";
  })];
}

export const generator = generatorFor(problem, {
  families: {
    "few-exits": (random, size) =>
      walled(random, random.scaled(size, 3, 20), random.scaled(size, 3, 20), 0.12, 0.65),
  },
  scale: { unit: "rows", sizes: [25, 50, 100, 200], cap: 200 },
  hard: {
    random: (random, n) => walled(random, n, n, 0.3, 0.6),
    "all-open": (random, n) => walled(random, n, n, 1, 1),
    "one-closed-region": (random, n) => walled(random, n, n, 0, 1),
    winding: (_, n) => winding(n),
  },
});
