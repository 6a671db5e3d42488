import { generatorFor } from "@shared/authoring/derived.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** A base so close to 1 or -1 that its power is neither huge nor nearly 0. */
function moderate(random: Random, n: number): unknown[] {
  const size = Math.exp((8 * random.fraction() - 4) / Math.abs(n));
  return [random.pick([1, -1]) * Number(size.toFixed(String(n).length + 2)), n];
}

// A random base to a random power is nearly always 0, or out of range.
export const generator = generatorFor(problem, {
  families: {
    "small-power": (random) => moderate(random, random.pick([1, -1]) * random.int(1, 40)),
    "large-power": (random) =>
      moderate(random, random.pick([1, -1]) * random.int(1, 2 ** random.int(6, 31) - 1)),
  },
  extremes: { "smallest-power": (random) => moderate(random, -(2 ** 31)) },
  scale: {
    unit: "for n",
    sizes: [2 ** 28 - 1, 2 ** 29 - 1, 2 ** 30 - 1, 2 ** 31 - 1],
    cap: 2 ** 31 - 1,
  },
  hard: { positive: moderate, negative: (random, n) => moderate(random, -n) },
});
