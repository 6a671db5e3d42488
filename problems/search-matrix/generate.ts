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
  traps: { rounds: 12, families: { large: (random) => near(random, 100, 100, random.fraction()) } },
  scale: { unit: "rows and columns", sizes: [13, 25, 50, 100], cap: 400 },
  hard: {
    "far-from-both-ends": (random, n) => near(random, n, n, 0.4 + random.fraction() / 5),
    "near-the-end": (random, n) => near(random, n, n, 1 - random.fraction() / 16),
  },
});
