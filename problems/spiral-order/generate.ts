import { generatorFor } from "@shared/authoring/derived.ts";
import { table } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  hard: { random: (random, n) => [table(n, n, () => random.int(-100, 100))] },
  // Far enough to show a list of visited cells, but not to fault turning the rest after each row.
  scale: { unit: "rows and columns", sizes: [2, 3, 5, 10], cap: 32 },
});
