import { generatorFor } from "@shared/authoring/derived.ts";
import { table } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** Rising cells, and a target at or just beside the cell this share of the way through them. */
function near(random: Random, rows: number, cols: number, share: number): unknown[] {
  const gap = Math.max(1, Math.floor(19_998 / (rows * cols)));
  const matrix = table(
    rows,
    cols,
    (row, col) => (row * cols + col) * gap + random.int(0, gap - 1) - 9999,
  );
  const cell = matrix.flat()[Math.round(share * (rows * cols - 1))];
  return problem.args({ matrix, target: cell + random.pick([0, 0, -1, 1]) });
}

function square(random: Random, cells: number, share: number): unknown[] {
  const rows = Math.floor(Math.sqrt(cells));
  return near(random, rows, Math.floor(cells / rows), share);
}

export const generator = generatorFor(problem, {
  families: {
    near: (random, size) =>
      near(
        random,
        random.int(1, random.scaled(size, 3, 100)),
        random.int(1, random.scaled(size, 3, 100)),
        random.fraction(),
      ),
  },
  traps: { rounds: 12, families: { large: (random) => square(random, 10_000, random.fraction()) } },
  scale: { unit: "cells", sizes: [1250, 2500, 5000, 10_000], cap: 80_000 },
  hard: {
    "far-from-both-ends": (random, n) => square(random, n, 0.4 + random.fraction() / 5),
    "near-the-end": (random, n) => square(random, n, 1 - random.fraction() / 16),
  },
});
