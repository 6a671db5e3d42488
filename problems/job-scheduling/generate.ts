import type { Generator } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** Shuffled jobs, from the start and the length of each. */
function jobs(
  random: Random,
  n: number,
  spanOf: (i: number) => [number, number],
  leastPay: number = 1,
): unknown[] {
  const spans = random.shuffled(times(n, spanOf));
  return problem.args({
    startTime: spans.map(([start]) => start),
    endTime: spans.map(([start, length]) => start + length),
    profit: times(n, () => random.int(leastPay, 10_000)),
  });
}

export const generator: Generator = {
  ...generatorFor(problem, {
    families: {
      // Many jobs start just as another ends.
      "short-jobs": (random, size) => {
        const n = random.scaled(size, 3, 300),
          longest = random.int(2, 9),
          unit = random.pick([1, 1, 3_000_000]);
        return jobs(random, n, () => [unit * random.int(1, n), unit * random.int(1, longest)]);
      },
    },
  }),
  extremes: { "all-in-a-row": (random) => jobs(random, 50_000, (i) => [i + 1, 1], 10_000) },
  // A job overlaps half of the others, so a scan for the nearest that fits is long from either end.
  hard: {
    staggered: (random, n) => jobs(random, n, (i) => [1 + i * 10_000, n * 5000]),
    "random-spans": (random, n) => jobs(random, n, () => [random.int(1, 8e8), random.int(1, 2e8)]),
  },
};
