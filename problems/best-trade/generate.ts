import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** Prices that drift from the highest to the lowest, with small rises on the way. */
function drifting(random: Random, n: number, noise: number): number[] {
  return times(n, (day) => Math.round((10_000 - noise) * (1 - day / n)) + random.int(0, noise));
}

/** Middling prices, but for one trade. */
function tradeOn(random: Random, buy: number, sell: number): unknown[] {
  const prices = times(100_000, () => random.int(4000, 6000));
  return problem.args({ prices: prices.with(buy, 100).with(sell, 9900) });
}

// In a long random list, some 0 comes before some 10,000, and any guess is right.
export const generator = generatorFor(problem, {
  families: {
    drifting: (random, size) =>
      problem.args({
        prices: drifting(random, random.scaled(size, 3, 10_000), random.pick([50, 1000, 4000])),
      }),
  },
  extremes: {
    "first-and-last": (random) => tradeOn(random, 0, 99_999),
    "last-two": (random) => tradeOn(random, 99_998, 99_999),
    "first-two": (random) => tradeOn(random, 0, 1),
    "far-apart-inside": (random) => tradeOn(random, 12_345, 87_654),
  },
  hard: {
    // There is a new lowest price every few days, and no early trade is clearly the best.
    drifting: (random, n) => problem.args({ prices: drifting(random, n, 20).with(n >> 1, 5100) }),
  },
  keep: ["random", "rising", "falling"],
});
