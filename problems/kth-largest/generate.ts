import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

/** The numbers at these shares of the whole range, with k in the middle. */
function halfway(n: number, shareAt: (index: number) => number): [number[], number] {
  return [times(n, (i) => Math.round(20_000 * shareAt(i)) - 10_000), Math.ceil(n / 2)];
}

export const generator = generatorFor(problem, {
  extremes: { "last-of-all": (random) => [halfway(100_000, () => random.fraction())[0], 99_000] },
  scale: { unit: "nums", sizes: [12_500, 25_000, 50_000, 100_000], cap: 100_000 },
  hard: {
    random: (random, n) => halfway(n, () => random.fraction()),
    rising: (_, n) => halfway(n, (i) => i / n),
    falling: (_, n) => halfway(n, (i) => 1 - i / n),
    "all-equal": (_, n) => halfway(n, () => 0.5),
  },
});
