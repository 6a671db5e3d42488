import { generatorFor } from "@shared/authoring/derived.ts";
import { table, times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  families: {
    // In a random crate, the rot is either everywhere or cut off, so it seldom has far to go.
    "few-rotten": (random, size) => {
      const [rows, cols] = times(2, () => random.scaled(Math.min(1, 3 * size), 1, 10));
      const gaps = random.pick([0, 0.1, 0.2, 0.3]);
      const grid = table(rows, cols, (): number => random.chance(gaps) ? 0 : 1);
      for (let left = random.int(1, 3); left > 0; left--) {
        random.pick(grid)[random.int(0, cols - 1)] = 2;
      }
      return problem.args({ grid });
    },
  },
  hard: {
    "one-corner": (_, n) => [table(n, n, (r, c) => r + c === 0 ? 2 : 1)],
    // One winding row of fruit, so that a look at the whole crate each minute gains one orange.
    snake: (
      _,
      n,
    ) => [
      table(
        n,
        n,
        (r, c) => r + c === 0 ? 2 : Number(r % 2 === 0 || c === (r % 4 === 1 ? n - 1 : 0)),
      ),
    ],
    // For a search from each rotten orange, or from each fresh one.
    "rotten-half": (_, n) => [table(n, n, (r) => 2 * r < n ? 2 : 1)],
    "rotten-spots": (_, n) => [table(n, n, (r, c) => r % 2 + c % 2 === 0 ? 2 : 1)],
  },
  // A crate of 100 is too small to show how the time grows.
  scale: { unit: "rows and columns", sizes: [2, 3, 5, 10], cap: 48 },
});
