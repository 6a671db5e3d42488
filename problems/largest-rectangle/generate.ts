import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** Heights grow with the number of bars, which also shows a method that tries each height. */
function slope(random: Random, n: number, stepsAt: (i: number) => number): unknown[] {
  const offset = random.int(0, 9);
  return [times(n, (i) => Math.min(10_000, 1 + Math.floor((stepsAt(i) + offset) / 10)))];
}

export const generator = generatorFor(problem, {
  scale: { unit: "bars", sizes: [12_500, 25_000, 50_000, 100_000], cap: 100_000 },
  hard: {
    random: (random, n) => [times(n, () => random.int(1, 10_000))],
    hill: (random, n) => slope(random, n, (i) => 2 * Math.min(i, n - i)),
    rising: (random, n) => slope(random, n, (i) => i),
    flat: (random, n) => [new Array(n).fill(random.int(1, 10_000))],
  },
});
