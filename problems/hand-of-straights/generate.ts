import type { Generator } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** The shuffled cards of some runs. */
function deal(
  random: Random,
  runs: number,
  groupSize: number,
  firstOf: (run: number) => number,
): number[] {
  return random.shuffled(
    times(runs, firstOf).flatMap((first) => times(groupSize, (i) => first + i)),
  );
}

export const generator: Generator = {
  ...generatorFor(problem, {
    families: {
      // Half the time one card is changed.
      runs: (random, size) => {
        const groupSize = random.int(2, 6), runs = random.scaled(size, 2, 100);
        const low = random.pick([0, 95, 999_990_000]), spread = random.pick([2, runs, 9 * runs]);
        const hand = deal(random, runs, groupSize, () => low + random.int(0, spread));
        if (random.chance(0.5)) hand[0] = random.pick([hand[0] + 1, random.pick(hand)]);
        return [hand, groupSize];
      },
    },
    extremes: {
      "equal-runs": (random) => [deal(random, 5000, 2, () => 7), 2],
      "counts-256-apart": () => [times(344, (i) => i < 300 ? 7 : 8), 2],
    },
  }),
  hard: {
    "scattered-pairs": (
      random,
      n,
    ) => [deal(random, n >> 1, 2, () => random.int(0, 999_999_999)), 2],
    "chained-pairs": (random, n) => [deal(random, n >> 1, 2, (run) => run), 2],
    "one-run": (random, n) => [deal(random, 1, n, () => 1), n],
    "two-falling-runs": (_, n) => [times(n - n % 2, (i) => n - i), n >> 1],
  },
};
