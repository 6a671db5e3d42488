import { generatorFor } from "@shared/authoring/derived.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** Twins lie in opposite halves, and the single number is this share of the way along. */
function twins(random: Random, n: number, share: number): unknown[] {
  const reach = random.pick([n, 30_000]), values = new Set<number>();
  while (values.size < n / 2) values.add(random.int(-reach, reach));
  const [single, ...half] = values, pairs = [...half, ...random.shuffled(half)];
  return [pairs.toSpliced(Math.round(pairs.length * share), 0, single)];
}

export const generator = generatorFor(problem, {
  families: {
    twins: (random, size) => twins(random, random.scaled(size, 3, 2000), random.fraction()),
  },
  scale: { unit: "nums", sizes: [3749, 7499, 14_999, 29_999], cap: 29_999 },
  hard: {
    "single-last": (random, n) => twins(random, n, 1),
    "single-in-the-middle": (random, n) => twins(random, n, 0.5),
  },
});
