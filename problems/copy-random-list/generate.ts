import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  scale: { unit: "nodes", sizes: [125, 250, 500, 1000], cap: 4000 },
  hard: {
    "far-pointers": (
      random,
      n,
    ) => [times(n, () => [random.int(-10_000, 10_000), random.int(n >> 1, n - 1)])],
    "equal-values": (random, n) => [times(n, () => [7, random.int(0, n - 1)])],
  },
});
