import type { Generator } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** A ring on which a car from `start` has `levelAt(k)` units after k stations, and `spare` after all. */
function ring(
  random: Random,
  n: number,
  start: number,
  spare: number,
  levelAt: (k: number) => number,
): unknown[] {
  const levels = times(n + 1, (k) => k === 0 ? 0 : k === n ? spare : levelAt(k));
  const gains = times(n, (i) => {
    const k = (i - start + n) % n;
    return levels[k + 1] - levels[k];
  });
  const cost = gains.map((gain) =>
    Math.max(0, -gain) + random.int(0, Math.min(5, 10_000 - Math.abs(gain)))
  );
  return problem.args({ gas: gains.map((gain, i) => cost[i] + gain), cost });
}

const late = (n: number): number => Math.floor(0.75 * n);

export const generator: Generator = {
  ...generatorFor(problem, {
    families: {
      "one-start": (random, size) => {
        const n = random.scaled(size, 3, 500),
          spare = random.int(-1, 3),
          top = random.pick([2, 9, 9000]);
        return ring(
          random,
          n,
          random.int(0, n - 1),
          spare,
          () => Math.max(0, spare) + random.int(1, top),
        );
      },
    },
  }),
  extremes: {
    "fullest-tank": (random) =>
      ring(random, 100_000, 50_000, 0, (k) => 10_000 * Math.min(k, 100_000 - k)),
  },
  // Most starts fail only just before the one that works.
  hard: {
    "level-road": (random, n) => ring(random, n, late(n), 0, () => 1),
    "up-and-down": (random, n) => ring(random, n, late(n), 0, (k) => 1 + k % 2),
    "one-unit-short": (random, n) => ring(random, n, 0, -1, () => 0),
  },
};
