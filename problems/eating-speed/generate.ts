import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  families: {
    // A random deadline seldom depends on a single hour, or on a single turnip.
    "to-the-hour": (random, size) => {
      const top = random.pick([30, 1e4, 1e9]), speed = random.scaled(random.fraction(), 1, top);
      const piles = times(random.scaled(size, 1, 10_000), () => {
        const whole = speed * random.int(1, Math.floor(top / speed));
        return Math.max(1, Math.min(top, whole + random.pick([-1, 0, 0, 1])));
      });
      const hours = piles.reduce((sum, pile) => sum + Math.ceil(pile / speed), random.int(-1, 0));
      return problem.args({ piles, h: Math.max(piles.length, Math.min(1e9, hours)) });
    },
  },
  extremes: {
    "one-large-pile": () =>
      problem.args({ piles: times(10_000, () => 1).with(-1, 1e9), h: 10_001 }),
  },
  keep: ["random", "rising", "all-equal", "highest"],
  hard: {
    // The answer is far from both the average speed and the largest pile, which is 10⁹ at the limit.
    "few-hours-to-spare": (random, n) =>
      problem.args({ piles: times(n, () => random.int(1, 10 * n * n)), h: Math.floor(1.2 * n) }),
  },
});
