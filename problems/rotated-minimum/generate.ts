import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** A rising list of `n` numbers, with its least at `place`. */
function leastAt(random: Random, n: number, place: number): unknown[] {
  const gap = Math.max(1, Math.floor(10_000 / n));
  return problem.args({
    nums: times(n, (i) => (i + n - place) % n * gap + random.int(1, gap) - 5000),
  });
}

export const generator = generatorFor(problem, {
  hard: {
    "least-in-the-middle": (random, n) => leastAt(random, n, (n >> 1) + random.int(0, n >> 3)),
    "least-at-the-end": (random, n) => leastAt(random, n, n - 1),
    "not-rotated": (random, n) => leastAt(random, n, 0),
  },
  // A scan of 5,000 numbers can be too quick to time.
  scale: { unit: "nums", sizes: [625, 1250, 2500, 5000], cap: 80_000 },
  // A search that gives up early, or takes strides, misses only some places in a long list.
  traps: {
    rounds: 40,
    families: {
      "long-ring": (random) => {
        const n = random.int(4000, 5000);
        return leastAt(
          random,
          n,
          random.pick([0, 1, n >> 1, n - 2, n - 1, ...times(5, () => random.int(0, n - 1))]),
        );
      },
    },
  },
});
