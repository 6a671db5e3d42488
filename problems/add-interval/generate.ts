import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** One interval in each slot of this width. */
function spaced(random: Random, n: number, slot: number): number[][] {
  return times(n, (i) => times(2, () => i * slot + random.int(1, slot)).sort((a, b) => a - b));
}

function intoFull(random: Random, newInterval: number[]): unknown[] {
  return problem.args({ intervals: spaced(random, 10_000, 10), newInterval });
}

export const generator = generatorFor(problem, {
  families: {
    // A random interval seldom ends on an old end, or just beside one.
    "at-the-ends": (random, size) => {
      const n = random.scaled(size, 1, 2000),
        intervals = spaced(random, n, random.pick([2, 5, Math.floor(99_999 / n)]));
      const ends = times(2, () => random.pick(random.pick(intervals)) + random.int(-1, 1));
      return problem.args({ intervals, newInterval: ends.sort((a, b) => a - b) });
    },
  },
  extremes: {
    "before-all": (random) => intoFull(random, [0, 0]),
    "near-the-end": (random) => intoFull(random, [99_975, 99_985]),
    "over-nearly-all": (random) => intoFull(random, [15, 99_985]),
  },
  hard: {
    "over-half": (random, n) =>
      problem.args({ intervals: spaced(random, n, 10), newInterval: [4 * n, 9 * n] }),
  },
  keep: ["random", "rising"],
});
