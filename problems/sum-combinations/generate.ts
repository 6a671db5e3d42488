import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  families: {
    // Most random values are too large to go into the target more than once.
    "many-selections": (random, size) => {
      const least = random.int(2, 9),
        count = least <= 4 ? random.int(2, 4) : random.scaled(size, 3, 8);
      const candidates = random.shuffled(times(least <= 4 ? 12 : 25, (i) => least + i)).slice(
        0,
        count,
      );
      const args = problem.args({ candidates, target: random.int(15, 40) });
      return problem.breach(args) ? problem.args({ candidates, target: 15 }) : args;
    },
  },
  extremes: {
    "149-selections": () => problem.args({ candidates: [10, 3, 4, 18, 15, 2], target: 40 }),
    // Every selection needs the last value, so a search first tries all the even ones in vain.
    "odd-value-last": () =>
      problem.args({ candidates: [...times(19, (i) => 2 * i + 2), 37], target: 39 }),
  },
});
