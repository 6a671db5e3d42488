import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** The other entries are multiples of 4, so only the two odd ones can add up to 2. */
function pairAt(random: Random, n: number, i: number, j: number): unknown[] {
  const nums = times(n, () => 4 * random.int(-2.5e8, 2.5e8));
  return problem.args({ nums: nums.with(i, 999_999_999).with(j, -999_999_997), target: 2 });
}

export const generator = generatorFor(problem, {
  extremes: {
    "first-and-last": (random) => pairAt(random, 10_000, 0, 9999),
    // A table that goes by the low bits has them all in one place.
    "same-low-bits": () => {
      const nums = times(10_000, (i) => (i - 5000) * 2 ** 16);
      return problem.args({ nums, target: nums[9998] + nums[9999] });
    },
  },
  hard: {
    "last-two": (random, n) => pairAt(random, n, n - 2, n - 1),
    // A search from either end comes to these late.
    "middle-two": (random, n) => pairAt(random, n, (n >> 1) - 1, n >> 1),
  },
  keep: ["random", "rising", "falling", "few-values", "all-equal"],
});
