import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

const SAME_LOW_BITS = times(30_000, (i) => (i - 15_000) * 2 ** 16);

/** Different numbers in rising order, about `gap` apart, around zero. */
function rising(random: Random, n: number, gap: number = 19_999): number[] {
  return times(n, (i) => (i - (n >> 1)) * gap + random.int(0, gap - 1));
}

function withCopy(nums: number[], from: number, to: number): unknown[] {
  return problem.args({ nums: nums.with(to, nums[from]) });
}

// A long random list nearly always has many repeats, so these have one or none.
export const generator = generatorFor(problem, {
  families: {
    "one-pair-or-none": (random, size) => {
      const n = random.scaled(size, 2, 5000),
        nums = random.shuffled(rising(random, n, random.pick([1, 3, 19_999])));
      return withCopy(nums, random.int(0, n - 1), random.int(0, n - 1));
    },
  },
  extremes: {
    "first-and-last": (random) => withCopy(random.shuffled(rising(random, 100_000)), 0, 99_999),
    "largest-twice": (random) => withCopy(rising(random, 100_000), 99_999, 99_998),
    "pair-inside": (random) => withCopy(random.shuffled(rising(random, 100_000)), 70_001, 90_002),
    "same-low-bits": () => problem.args({ nums: SAME_LOW_BITS }),
    // A table with one number in each slot has lost the first copy by the time of the second.
    "pair-around-same-low-bits": () => withCopy(SAME_LOW_BITS, 0, 29_999),
    "pair-around-a-run": () => withCopy(times(100_000, (i) => 11 * i), 0, 99_999),
  },
  hard: {
    "all-different": (random, n) => problem.args({ nums: random.shuffled(rising(random, n)) }),
    countdown: (_, n) => problem.args({ nums: times(n, (i) => n - i) }),
  },
  keep: ["rising", "few-values"],
});
