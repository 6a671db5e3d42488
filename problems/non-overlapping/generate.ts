import type { Generator } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** Bookings of up to `longest`, which start within `span` of the earliest time. */
function short(random: Random, n: number, span: number, longest: number): unknown[] {
  const intervals = times(n, () => {
    const start = random.int(0, span) - 50_000;
    return [start, Math.min(50_000, start + random.int(1, longest))];
  });
  return problem.args({ intervals });
}

// Random bookings are long, so only a few can stay.
const derived = generatorFor(problem, {
  families: {
    short: (random, size) => {
      const n = random.scaled(size, 3, 3000);
      return short(random, n, n * random.int(1, 4), random.pick([3, 8, 30]));
    },
  },
  extremes: {
    // In order of starts or of ends, the crowd lies between the only two that go together.
    "crowd-between": () =>
      problem.args({ intervals: [[0, 2], ...times(40_000, () => [1, 3]), [2, 4]] }),
    "back-to-back": () =>
      problem.args({ intervals: times(100_000, (i) => [49_999 - i, 50_000 - i]) }),
  },
});

// The derived slow shapes take a second to make and answer, and these two do their work.
export const generator: Generator = {
  ...derived,
  hard: {
    short: (random, n) => short(random, n, n - 1, 12),
    staggered: (_, n) => problem.args({ intervals: times(n, (i) => [(i >> 1) - 50_000, i >> 1]) }),
  },
};
