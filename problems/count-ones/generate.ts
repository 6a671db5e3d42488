import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  families: {
    // A random number has about half of its bits set, and no long run of either kind.
    "sparse-or-dense": (random) => {
      const share = random.pick([0.05, 0.2, 0.8, 0.95]);
      const digits = times(random.int(1, 31), () => Number(random.chance(share)));
      return problem.args({ n: parseInt(digits.join(""), 2) || 1 });
    },
  },
});
