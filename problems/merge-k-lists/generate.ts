import { generatorFor } from "@shared/authoring/derived.ts";
import { table, times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

function yard(random: Random, sidings: number, wagons: (siding: number) => number): unknown[] {
  const train = (siding: number): number[] =>
    times(wagons(siding), () => random.int(-10_000, 10_000));
  return [times(sidings, (siding) => train(siding).sort((a, b) => a - b))];
}

const derived = generatorFor(problem, {
  families: {
    uneven: (random, size) =>
      yard(random, random.scaled(size, 2, 200), () => random.pick([0, 1, 2, 7])),
  },
});

/** The derived full-size inputs are left out: they are made far past the limit on wagons, and cut. */
export const generator: typeof derived = {
  ...derived,
  extremes: {
    "long-trains": (random) => yard(random, 20, () => 500),
    "mostly-empty": (random) => yard(random, 9999, (siding) => siding % 4999 === 0 ? 500 : 0),
    "odd-number-of-trains": (random) => yard(random, 1025, () => 9),
    "all-equal": () => [table(100, 100, () => 10_000)],
  },
  hard: {
    "single-wagons": (random, n) => yard(random, n, () => 1),
    rising: (_, n) => [times(n, (i) => [i])],
    falling: (_, n) => [times(n, (i) => [-i])],
  },
};
