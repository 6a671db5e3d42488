import { generatorFor } from "@shared/authoring/derived.ts";
import { table } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  hard: { random: (random, n) => [table(n, n, () => random.int(-1000, 1000))] },
  // Turning a ring of 20 by one place at a time is too quick to time.
  scale: { unit: "rows and columns", sizes: [3, 5, 10, 20], cap: 160 },
});
