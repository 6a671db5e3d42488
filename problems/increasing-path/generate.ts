import { generatorFor } from "@shared/authoring/derived.ts";
import { table } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  families: {
    // Many different numbers give paths that wind and cross.
    rough: (random, size) => {
      const top = random.pick([9, 99, 2 ** 31 - 1]);
      return [
        table(random.scaled(size, 2, 20), random.scaled(size, 2, 20), () => random.int(0, top)),
      ];
    },
  },
});
