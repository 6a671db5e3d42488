import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** Three equal runs of these colours. One number is random. */
function runs(random: Random, n: number, colours: number[]): unknown[] {
  return [
    times(n, (i) => colours[Math.floor(3 * i / n)]).with(random.int(0, n - 1), random.int(0, 2)),
  ];
}

export const generator = generatorFor(problem, {
  scale: { unit: "nums", sizes: [38, 75, 150, 300], cap: 5000 },
  hard: {
    random: (random, n) => [times(n, () => random.int(0, 2))],
    falling: (random, n) => runs(random, n, [2, 1, 0]),
    rising: (random, n) => runs(random, n, [0, 1, 2]),
  },
});
