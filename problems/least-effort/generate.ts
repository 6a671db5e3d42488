import { generatorFor } from "@shared/authoring/derived.ts";
import { table } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { Grid } from "@shared/grid.ts";
import { problem } from "./problem.ts";

/** Low roofs that wind between high ones, so that the best route is long and turns every way. */
function maze(random: Random, rows: number, cols: number): unknown[] {
  const HIGH = 1_000_000, roofs = Grid.filled(rows, cols, HIGH), goal = roofs.size - 1;
  const isLow = (cell: number): boolean => roofs.get(cell) < HIGH;
  const roughness = random.pick([3, 1000]);
  for (const stack = [0]; stack.length > 0;) {
    const cell = stack.pop()!, around = roofs.neighbours4(cell);
    if (around.filter(isLow).length > 1) continue;
    roofs.set(cell, random.int(1, roughness));
    stack.push(...random.shuffled(around.filter((next) => !isLow(next))));
  }
  for (const cell of [goal, ...roofs.neighbours4(goal)]) roofs.set(cell, 1);
  return problem.args({ heights: roofs.toRows() });
}

export const generator = generatorFor(problem, {
  families: {
    maze: (random, size) => maze(random, random.scaled(size, 3, 40), random.scaled(size, 3, 40)),
  },
  hard: {
    maze: (random, n) => maze(random, n, n),
    // Stairs up and down the diagonals, on which a sweep in any order gains only a step.
    stairways: (_, n) =>
      problem.args({
        heights: table(n, n, (r, c) => {
          const isGap = (r + c) % 2 === 0 ? r === 0 || c === n - 1 : c === 0 || r === n - 1;
          return (r + c) % 3 !== 2 || isGap ? 1 : 999;
        }),
      }),
    // Each slightly longer ladder reaches a few more roofs, so trying them in turn is slow.
    "ever-steeper": (random, n) =>
      problem.args({ heights: table(n, n, (r, c) => 25 * (r + c) ** 2 + random.int(1, 50)) }),
  },
  keep: ["random", "few-values", "snake", "low-corridor"],
});
