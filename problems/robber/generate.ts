/** Where all boxes are nearly as rich, one berry at the far end can decide the first choice. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  families: {
    "nearly-level": (random, size) => {
      const spread = random.pick([1, 3, 50]), least = random.int(0, 400 - spread);
      const length = random.scaled(Math.min(1, 2 * size), 2, 100);
      return problem.args({ nums: times(length, () => least + random.int(0, spread)) });
    },
  },
  traps: {
    rounds: 30,
    families: { long: (random) => [times(random.int(90, 100), () => random.int(0, 400))] },
  },
  hard: {
    random: (random, n) => [times(n, () => random.int(0, 400))],
    level: (_, n) => [times(n, () => 400)],
    // A memo that takes 0 for "not known yet" remembers nothing here.
    zeros: (_, n) => [times(n, () => 0)],
  },
  // Every pair of 100 numbers can be too quick to time.
  scale: { unit: "nums", sizes: [13, 25, 50, 100], cap: 1600 },
});
