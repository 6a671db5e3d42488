import { generatorFor } from "@shared/authoring/derived.ts";
import { table } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  families: {
    // With about this much land, islands are many, large and winding.
    archipelago: (random, size) => [
      table(
        random.scaled(size, 2, 25),
        random.scaled(size, 2, 25),
        () => Number(random.chance(0.55)),
      ),
    ],
  },
});
