import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  families: {
    // A random number seldom has a whole byte of zeros or of ones.
    "sparse-or-dense": (random) => {
      const share = random.pick([0.05, 0.2, 0.5, 0.8, 0.95]);
      return problem.args({
        n: 2 * parseInt(times(30, () => Number(random.chance(share))).join(""), 2),
      });
    },
  },
});
