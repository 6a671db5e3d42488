import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** Meetings of up to `longest` steps, which start within `span` steps. */
function short(random: Random, n: number, span: number, longest: number, step: number): unknown[] {
  const intervals = times(n, () => {
    const start = random.int(0, span);
    return [start * step, (start + random.int(1, longest)) * step];
  });
  return problem.args({ intervals });
}

// Random meetings are long, and seldom touch. Half of them are under way at midday.
export const generator = generatorFor(problem, {
  families: {
    short: (random, size) => {
      const n = random.scaled(size, 3, 3000);
      return short(random, n, n, random.pick([3, 8, 30]), random.pick([1, 7, 300]));
    },
  },
  extremes: {
    "back-to-back": (random) =>
      problem.args({ intervals: random.shuffled(times(10_000, (i) => [100 * i, 100 * i + 100])) }),
    "one-brief-clash": () =>
      problem.args({ intervals: times(10_000, (i) => [99 * i, 99 * i + (i === 9998 ? 100 : 99)]) }),
    "two-sittings": () =>
      problem.args({
        intervals: times(10_000, (i) => i < 4999 ? [i, 500_000] : [500_000, 500_000 + i]),
      }),
  },
  hard: {
    nested: (_, n) => problem.args({ intervals: times(n, (i) => [i, 1e6 - i]) }),
    short: (random, n) => short(random, n, n, 1000, 90),
  },
  keep: ["random", "rising", "falling", "all-equal"],
});
