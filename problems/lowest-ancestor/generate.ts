import type { Generator } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { nodesOf, randomTree, type TreeShape } from "@shared/authoring/inputs/random_trees.ts";
import { fromTree } from "@shared/nodes.ts";
import { problem } from "./problem.ts";

/** Two of the `reach` deepest nodes. Two random ones would part near the root. */
function deepPair(
  random: Random,
  n: number,
  shape: TreeShape | undefined,
  reach: number,
): unknown[] {
  const root = randomTree(random, random.shuffled(times(n, (i) => i - (n >> 1))), shape);
  const [p, q] = random.shuffled(nodesOf(root).slice(-reach));
  return [fromTree(root), p.val, q.val];
}

/** The derived full-size inputs are left out: each is costly, and its nodes part near the root. */
export const generator: Generator = {
  ...generatorFor(problem, {
    families: {
      "deep-pair": (random, size) => deepPair(random, random.scaled(size, 4, 2000), undefined, 9),
    },
  }),
  extremes: {
    left: (random) => deepPair(random, 12_000, "left", 5000),
    bushy: (random) => deepPair(random, 12_000, "bushy", 50),
  },
  scale: { unit: "nodes", sizes: [12_500, 25_000, 50_000, 100_000], cap: 100_000 },
  hard: { vine: (random, n) => deepPair(random, n, "vine", 9) },
};
