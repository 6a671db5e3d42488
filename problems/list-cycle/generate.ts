/** A random `pos` nearly always makes a cycle. Half of these have none. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

const hunt = (random: Random, count: number): number[] =>
  times(count, () => random.int(-100_000, 100_000));

export const generator = generatorFor(problem, {
  families: {
    "even-odds": (random, size) => {
      const count = random.scaled(size, 1, 2000);
      return [hunt(random, count), random.pick([-1, random.int(0, count - 1)])];
    },
  },
  extremes: {
    "no-cycle-and-one-number": () => [times(9999, () => 100_000), -1],
    "half-a-ring": (random) => [hunt(random, 10_000), 5001],
    "last-points-to-itself": (random) => [hunt(random, 10_000), 9999],
  },
  hard: {
    "no-cycle": (random, n) => [hunt(random, n), -1],
    "one-ring": (random, n) => [hunt(random, n), 0],
  },
  keep: ["rising", "all-equal"],
});
