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
export const generator = generatorFor(problem, {
  families: {
    short: (random, size) => {
      const n = random.scaled(size, 3, 3000);
      return short(random, n, n * random.int(1, 4), random.pick([3, 8, 30]));
    },
  },
  extremes: {
    "back-to-back": () =>
      problem.args({ intervals: times(100_000, (i) => [49_999 - i, 50_000 - i]) }),
  },
  hard: { short: (random, n) => short(random, n, n - 1, 12) },
});
