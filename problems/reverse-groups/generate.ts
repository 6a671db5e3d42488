import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

const inGroups = (
  random: Random,
  n: number,
  k: number,
): unknown[] => [times(n, () => random.int(0, 1000)), k];

export const generator = generatorFor(problem, {
  families: {
    "many-groups": (random, size) => {
      const k = random.int(2, 7);
      return inGroups(random, k + random.scaled(size, 4, 1000), k);
    },
  },
  scale: { unit: "nodes", sizes: [625, 1250, 2500, 5000], cap: 5000 },
  hard: {
    pairs: (random, n) => inGroups(random, n, Math.min(2, n)),
    "two-long-groups": (random, n) => inGroups(random, n, Math.ceil(0.4 * n)),
  },
});
