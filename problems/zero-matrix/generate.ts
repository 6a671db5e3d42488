import { generatorFor } from "@shared/authoring/derived.ts";
import { table, times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** Readings other than 0, some of which a solution might use as a mark, and so many zeros. */
function withZeros(random: Random, rows: number, cols: number, zeros: number): number[][] {
  const marks = [1, -1, 2 ** 16, 2 ** 31 - 1, -(2 ** 31), 1 - 2 ** 31, 1e9, -1e9, -1e6, -9999];
  const matrix = table(
    rows,
    cols,
    () => random.chance(0.3) ? random.pick(marks) : random.int(1, 99),
  );
  for (let i = 0; i < zeros; i++) random.pick(matrix)[random.int(0, cols - 1)] = 0;
  return matrix;
}

function oneZero(random: Random, row: number, col: number): unknown[] {
  const matrix = withZeros(random, 200, 200, 0);
  matrix[row][col] = 0;
  return problem.args({ matrix });
}

// A large random matrix has no zero, or so many that everything is cleared.
export const generator = generatorFor(problem, {
  families: {
    "few-zeros": (random, size) => {
      const [rows, cols] = times(2, () => random.scaled(size, 1, 70) + random.int(0, 2));
      return problem.args({ matrix: withZeros(random, rows, cols, random.int(1, 4)) });
    },
  },
  extremes: {
    "last-cell": (random) => oneZero(random, 199, 199),
    "end-of-the-top-row": (random) => oneZero(random, 0, 199),
    "end-of-the-first-column": (random) => oneZero(random, 199, 0),
    "many-zeros": (random) => problem.args({ matrix: withZeros(random, 200, 200, 400) }),
  },
  keep: ["random", "few-values", "all-equal", "chequered"],
});
