/** On a random map, water runs only a few squares. Here it winds a long way, or spreads widely. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { table } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { Grid } from "@shared/grid.ts";
import { problem } from "./problem.ts";

const PEAK = 100_000;

/** Gorges that branch and rise from the top right corner, which is on both coasts. */
function gorges(random: Random, rows: number, cols: number, rises: number[]): unknown[] {
  const map = Grid.filled(rows, cols, PEAK), trail = [map.cell(0, cols - 1), map.cell(1, cols - 1)];
  for (const cell of trail) map.set(cell, 30_000);
  const cutAround = (cell: number): number =>
    map.neighbours4(cell).filter((next) => map.get(next) < PEAK).length;
  while (trail.length > 0) {
    const here = trail.at(-1)!;
    const open = map.neighbours4(here).filter((cell) =>
      map.get(cell) === PEAK && !map.isBorder(cell) && cutAround(cell) === 1
    );
    if (open.length === 0) trail.pop();
    else {
      trail.push(random.pick(open));
      map.set(trail.at(-1)!, map.get(here) + random.pick(rises));
    }
  }
  return [map.toRows()];
}

/** One gorge from the top right corner, which rises along every other row in turn. */
function serpent(n: number, row: number, col: number): number {
  if (col === n - 1 && row < 2) return 0;
  if (row % (n - 1) === 0 || col % (n - 1) === 0) return PEAK;
  const isLeftwards = (row - 1) % 4 < 2;
  if (row % 2 === 1) return n * row + (isLeftwards ? n - 1 - col : col);
  return col === (isLeftwards ? 1 : n - 2) ? n * row : PEAK;
}

const derived = generatorFor(problem, {
  families: {
    gorges: (random, size) => {
      const side = (): number => random.scaled(size, 4, 30);
      return gorges(random, side(), side(), random.pick([[0], [0, 1], [0, 0, 1, 1, 1, 1, -1]]));
    },
  },
});

/** Few full-size inputs, since each has up to 40,000 squares in its answer. */
export const generator: typeof derived = {
  ...derived,
  extremes: {
    "level-gorges": (random) => gorges(random, 200, 120, [0]),
    "one-row": (random) => [table(1, 200, () => random.int(0, PEAK))],
    "one-column": (random) => [table(200, 1, () => random.int(0, PEAK))],
  },
  hard: {
    "rising-gorges": (random, n) => gorges(random, n, n, [2, 3]),
    serpent: (_, n) => [table(n, n, (row, col) => serpent(n, row, col))],
    rough: (random, n) => [table(n, n, () => random.int(0, PEAK))],
    // Rain from any square inside wets the whole floor, and never gets out.
    crater: (
      _,
      n,
    ) => [table(n, n, (row, col) => row % (n - 1) === 0 || col % (n - 1) === 0 ? 1 : 0)],
  },
  scale: { unit: "rows and columns", sizes: [25, 50, 100, 200], cap: 200 },
};
