import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

/** Runs of these lengths, with one value missing between any two. */
function runs(first: number, lengths: number[]): number[] {
  let next = first - 1;
  return lengths.flatMap((length) => times(length + 1, () => next++).slice(1));
}

// Random numbers from so wide a range are hardly ever consecutive.
export const generator = generatorFor(problem, {
  families: {
    runs: (random, size) => {
      const longest = random.scaled(size, 2, 500),
        lengths = times(random.int(1, 6), () => random.int(1, longest));
      const nums = runs(random.pick([-longest, random.int(-1e9, 9e8)]), lengths);
      return problem.args({
        nums: random.shuffled([...nums, ...times(random.int(0, longest), () => random.pick(nums))]),
      });
    },
  },
  extremes: {
    "longest-run-last": () => problem.args({ nums: runs(-1e9, [...times(33_332, () => 3), 4]) }),
    "two-close-runs": (random) =>
      problem.args({ nums: random.shuffled(runs(-70_000, [49_999, 50_001])) }),
    // Consecutive only in their low bits.
    "steps-of-65537": () => problem.args({ nums: times(30_000, (i) => (i - 15_000) * 65_537) }),
  },
  hard: {
    "one-run": (random, n) => problem.args({ nums: random.shuffled(runs(1e9 - n + 1, [n])) }),
    countdown: (_, n) => problem.args({ nums: runs(0, [n]).reverse() }),
    "end-repeated": (_, n) => problem.args({ nums: times(n, (i) => Math.min(i, n >> 1)) }),
    "start-repeated": (_, n) => problem.args({ nums: times(n, (i) => Math.max(0, i - (n >> 1))) }),
  },
  keep: ["random", "few-values"],
});
