import type { Generator } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

const longest = (n: number): number => Math.ceil(n / 10);

export const generator: Generator = {
  ...generatorFor(problem, {
    families: {
      "short-jumps": (random, size) => {
        const top = random.int(2, 9);
        return [times(random.scaled(size, 4, 1000), () => random.int(1, top))];
      },
    },
  }),
  // The jumps grow with the list, so that trying each one is quadratic right up to the limit.
  hard: {
    "long-jumps": (random, n) => [times(n, () => longest(n) - random.int(0, longest(n) >> 3))],
    "falling-jumps": (_, n) => [times(n, (i) => longest(n) - i % longest(n))],
    ones: (_, n) => [times(n, () => 1)],
  },
};
