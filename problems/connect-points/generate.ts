import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  scale: { unit: "points", sizes: [125, 250, 500, 1000], cap: 1000 },
  hard: {
    scattered: (
      random,
      n,
    ) => [
      times(
        n,
        (i) => [2000 * i - random.int(0, 1999) - 998_000, random.int(-1_000_000, 1_000_000)],
      ),
    ],
    // The last link is dearer than all those within a cluster.
    "two-clusters": (random, n) => [times(n, (i) => [(i % 2) * 900_000 + i, random.int(0, 999)])],
    lattice: (random, n) => [random.shuffled(times(n, (i) => [i % 32, i >> 5]))],
  },
});
