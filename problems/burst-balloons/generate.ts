import type { Generator } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

const balloons = (
  random: Random,
  n: number,
  least: number,
  most: number,
): unknown[] => [times(n, () => random.int(least, most))];

// The time is cubic, so few inputs are long.
export const generator: Generator = {
  ...generatorFor(problem),
  families: {
    small: (random, size) => balloons(random, random.scaled(size, 2, 16), 0, random.int(2, 9)),
    any: (random, size) => balloons(random, random.scaled(size, 2, 30), 0, 100),
  },
  extremes: { highest: (random) => balloons(random, 300, 100, 100) },
  hard: { random: (random, n) => balloons(random, n, 1, 100) },
};
