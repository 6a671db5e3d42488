import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** Three numbers that are 1 more than a multiple of 4 never add up to zero. */
function unsettled(random: Random, n: number): number[] {
  return times(n, () => 4 * random.int(-24_999, 24_999) + 1);
}

export const generator = generatorFor(problem, {
  families: {
    // A few large random numbers have no triple.
    planted: (random, size) => {
      const top = random.pick([20, 1000, 50_000]);
      const triples = times(random.scaled(size, 1, 100), () => {
        const a = random.int(-top, top), b = random.chance(0.3) ? a : random.int(-top, top);
        return [a, b, 0 - a - b];
      });
      return problem.args({ nums: random.shuffled(triples.flat()) });
    },
    // Two triples that are alike if two of their numbers are packed into one key, in this base.
    carry: (random) => {
      const base = random.pick([10, 100, 256, 1000, 1024, 10_000, 2 ** 15, 50_000]);
      const a = -random.int(60_000, 70_000), b = random.int(-30_000, -20_000);
      const c = a + random.pick([-1, 1]), d = b + base + random.int(-1, 1);
      return problem.args({ nums: random.shuffled([a, b, -a - b, c, d, -c - d]) });
    },
  },
  extremes: {
    "zeros-last": (random) => problem.args({ nums: [...unsettled(random, 2997), 0, 0, 0] }),
    "256-copies": () => problem.args({ nums: times(769, (i) => i === 0 ? 14 : [0, -7, 3][i % 3]) }),
  },
  hard: {
    // Up to 31,000 triples, each of which a slow method compares with all that it has found.
    "every-small-value": (random, n) => {
      const small = Math.min(n, 501);
      const nums = times(n, (i) => i < small ? i - (small >> 1) : random.int(1000, 100_000));
      return problem.args({ nums: random.shuffled(nums) });
    },
    "no-triple": (random, n) => problem.args({ nums: unsettled(random, n) }),
    zeros: (_, n) => problem.args({ nums: times(n, () => 0) }),
  },
  keep: ["few-values"],
});
