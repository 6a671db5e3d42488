import type { Generator } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

const TARGET = [900, 800, 700];

/** Every triplet can be merged and matches one of the first two places, but none the third. */
function twoPlaces(random: Random, n: number): number[][] {
  return times(
    n,
    (i) => TARGET.map((value, place) => place === i % 2 ? value : random.int(1, value - 1)),
  );
}

export const generator: Generator = {
  ...generatorFor(problem, {
    families: {
      "near-the-target": (random, size) => {
        const n = random.scaled(size, 3, 200), below = random.int(1, n);
        const target = times(3, () => random.pick([random.int(2, 9), random.int(2, 999)]));
        const near = (value: number): number => Math.max(1, value + random.int(-below, 1));
        return [times(n, () => target.map(near)), target];
      },
    },
  }),
  extremes: {},
  hard: {
    "last-completes": (random, n) => [[...twoPlaces(random, n - 1), [1, 1, 700]], TARGET],
    "last-too-large": (random, n) => [[...twoPlaces(random, n - 1), [1, 801, 700]], TARGET],
  },
};
