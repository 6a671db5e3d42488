import type { Generator } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** Cars in random order. `speedAt` gives the speed of the one at a distance from the target. */
function road(
  random: Random,
  n: number,
  gap: number,
  speedAt: (distance: number) => number,
): unknown[] {
  const target = n * gap,
    distances = random.shuffled(times(n, (i) => i * gap + random.int(1, gap)));
  return problem.args({
    target,
    position: distances.map((distance) => target - distance),
    speed: distances.map(speedAt),
  });
}

export const generator: Generator = {
  ...generatorFor(problem, {
    families: {
      // Small numbers give many ties.
      "short-road": (random, size) =>
        road(random, random.scaled(size, 3, 300), random.int(1, 4), () => random.int(1, 6)),
      "close-times": (random, size) =>
        road(random, random.scaled(size, 3, 300), 3000, (distance) => distance + random.int(0, 2)),
    },
  }),
  extremes: { "one-fleet": (random) => road(random, 20_000, 50, (distance) => distance) },
  scale: { unit: "cars", sizes: [12_500, 25_000, 50_000, 100_000], cap: 100_000 },
  hard: {
    "none-catches-up": (random, n) => road(random, n, 10, () => 7),
    "some-catch-up": (random, n) => road(random, n, 10, () => random.int(1000, 1010)),
  },
};
