import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** Ones and minus ones, with a few larger numbers far apart. */
function sparse(random: Random, n: number, zeros: number): unknown[] {
  const nums = times(n, () => random.pick([1, 1, -1]));
  for (let i = 0; i < 9; i++) nums[random.int(0, n - 1)] = random.pick([1, -1]) * random.int(2, 10);
  for (let i = 0; i < zeros; i++) nums[random.int(0, n - 1)] = 0;
  return problem.args({ nums });
}

// In a random list, the best run is short: a zero or the 32-bit limit soon ends it.
export const generator = generatorFor(problem, {
  families: {
    sparse: (random, size) => sparse(random, random.scaled(size, 4, 5000), random.int(0, 3)),
  },
  extremes: {
    "negative-at-each-end": () =>
      problem.args({ nums: times(20_000, (i) => i % 19_999 === 0 ? -9 : 1) }),
    "best-at-the-end": () => problem.args({ nums: times(20_000, (i) => i < 19_997 ? i % 3 : 5) }),
    "three-zeros": (random) => sparse(random, 20_000, 3),
  },
  hard: { "no-zero": (random, n) => sparse(random, n, 0) },
  keep: ["random", "few-values", "all-equal", "alternating"],
});
