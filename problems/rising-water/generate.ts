import { generatorFor } from "@shared/authoring/derived.ts";
import { table } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** The heights are given out in the order of `rankOf`, and at random where that ties. */
function ranked(
  random: Random,
  n: number,
  rankOf: (row: number, col: number) => number,
): [number[][]] {
  const cells = table(n, n, (row, col) => ({ row, col, rank: rankOf(row, col) })).flat();
  const heights = table(n, n, () => 0);
  random.shuffled(cells).sort((a, b) => a.rank - b.rank).forEach(({ row, col }, i) =>
    heights[row][col] = i
  );
  return [heights];
}

/** The two ends are the lowest cells, so that the way between them decides. */
function lowEnds(
  random: Random,
  n: number,
  isHigh: (row: number, col: number) => boolean,
): [number[][]] {
  return ranked(
    random,
    n,
    (row, col) => row === col && row % (n - 1) === 0 ? -1 : Number(isHigh(row, col)),
  );
}

/** Walls on every other row, each with a gap at the other end from the last. */
const isWall = (n: number, row: number, col: number): boolean =>
  row % 2 === 1 && col !== (row % 4 === 1 ? n - 1 : 0);

export const generator = generatorFor(problem, {
  families: {
    "low-ends": (random, size) => lowEnds(random, random.scaled(size, 3, 20), () => false),
    winding: (random, size) => {
      const n = random.scaled(size, 5, 20), isTurned = random.chance(0.5);
      return lowEnds(random, n, (row, col) => isTurned ? isWall(n, col, row) : isWall(n, row, col));
    },
  },
  scale: { unit: "rows", sizes: [6, 12, 25, 50], cap: 50 },
  hard: {
    "low-ends": (random, n) => lowEnds(random, n, () => false),
    winding: (random, n) => lowEnds(random, n, (row, col) => isWall(n, row, col)),
    slope: (random, n) => ranked(random, n, (row, col) => row + col),
    "walled-in-end": (random, n) =>
      ranked(random, n, (row, col) => row + col === 2 * n - 3 ? 2 * n : row + col),
  },
});
