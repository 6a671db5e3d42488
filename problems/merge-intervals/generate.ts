import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

const LAST = 10_000;

export const generator = generatorFor(problem, {
  families: {
    // Two random posts lie far apart, so a few random intervals already join into one.
    short: (random, size) => {
      const count = random.scaled(size, 2, 1000), road = Math.min(LAST, count * random.int(1, 6));
      const from = random.pick([0, random.int(0, LAST - road), LAST - road]);
      const intervals = times(count, () => {
        const start = from + random.int(0, road);
        return [start, Math.min(LAST, start + random.pick([0, 1, 1, 2, 3, 8]))];
      });
      return problem.args({ intervals });
    },
  },
  extremes: {
    "one-over-all": (random) =>
      problem.args({ intervals: random.shuffled([[0, LAST], ...times(LAST - 1, (i) => [i, i])]) }),
  },
  hard: {
    "all-apart": (random, n) =>
      problem.args({ intervals: random.shuffled(times(n, (i) => [i, i])) }),
    // Starting afresh after each join means passing the first half again and again.
    "points-then-a-chain": (random, n) => {
      const points = times(n >> 1, (i) => [i, i]);
      const chain = random.shuffled(points.map(([i]) => [n - i - 1, n - i]));
      return problem.args({ intervals: [...points, ...chain] });
    },
    // The intervals grow with their number, so marking each point of each is quadratic.
    long: (random, n) =>
      problem.args({
        intervals: times(n, () => times(2, () => random.int(0, n)).sort((a, b) => a - b)),
      }),
  },
  keep: ["rising", "few-values"],
});
