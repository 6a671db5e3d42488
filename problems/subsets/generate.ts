import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  hard: { random: (random, n) => [random.shuffled(times(21, (i) => i - 10)).slice(0, n)] },
  // Comparing each of 1,024 subsets with all the others can be too quick to time.
  scale: { unit: "nums", sizes: [4, 6, 8, 10], cap: 13 },
});
