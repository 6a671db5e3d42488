/** Where all pots are nearly as rich, the choice at one end reaches all the way round. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  families: {
    "nearly-level": (random, size) => {
      const spread = random.pick([1, 3, 100]), least = random.int(0, 1000 - spread);
      const length = random.scaled(Math.min(1, 2 * size), 2, 100);
      return problem.args({ nums: times(length, () => least + random.int(0, spread)) });
    },
    // The poorest pots can all be worth taking, so none is a safe place to open the ring.
    repeating: (random, size) => {
      const pattern = times(random.int(2, 6), () => random.int(0, 998));
      const length = random.scaled(Math.min(1, 3 * size), 2, 100);
      return [times(length, (i) => pattern[i % pattern.length] + random.int(0, 2))];
    },
  },
  traps: {
    rounds: 30,
    families: { long: (random) => [times(random.int(90, 100), () => random.int(0, 1000))] },
  },
  hard: {
    random: (random, n) => [times(n, () => random.int(0, 1000))],
    level: (_, n) => [times(n, () => 1000)],
    // A memo that takes 0 for "not known yet" remembers nothing here.
    zeros: (_, n) => [times(n, () => 0)],
  },
  // Every pair of 100 numbers can be too quick to time.
  scale: { unit: "nums", sizes: [13, 25, 50, 100], cap: 1600 },
});
