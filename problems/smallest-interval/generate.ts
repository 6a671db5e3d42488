import type { Generator } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

type Args = [intervals: number[][], queries: number[]];

/** As many intervals as queries, from 1 to `top`. */
function scattered(random: Random, n: number, top: number, longest: number): Args {
  const intervals = times(n, () => {
    const left = random.int(1, top);
    return [left, Math.min(top, left + random.int(0, longest))];
  });
  return [intervals, times(n, () => random.int(1, top))];
}

export const generator: Generator = {
  ...generatorFor(problem, {
    families: {
      crowded: (random, size) => {
        const n = random.scaled(size, 3, 200);
        return scattered(random, n, 3 * n, random.int(1, 2 * n));
      },
    },
  }),
  extremes: { "short-intervals": (random) => scattered(random, 20_000, 10_000_000, 900) },
  scale: { unit: "intervals", sizes: [12_500, 25_000, 50_000, 100_000], cap: 100_000 },
  hard: {
    // Most queries lie in many intervals, and in none of the smallest.
    nested: (random, n) => [
      random.shuffled(times(n, (i) => [4 * (n - i), 4 * (n + i)])),
      times(n, () => random.int(1, 8 * n)),
    ],
    "long-intervals": (random, n) => scattered(random, n, 100 * n, 50 * n),
  },
};
