import type { Generator } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { nodesOf, randomTree, type TreeShape } from "@shared/authoring/inputs/random_trees.ts";
import { fromTree } from "@shared/nodes.ts";
import { problem } from "./problem.ts";

/** The values tend to rise level by level, so deep nodes are good too. `noise` spoils some. */
function rising(random: Random, n: number, shape: TreeShape | undefined, noise: number): unknown[] {
  const root = randomTree(random, times(n, () => 0), shape);
  nodesOf(root).forEach((node, i) =>
    node.val = Math.floor(i / 6) - 9000 + random.int(-noise, noise)
  );
  return [fromTree(root)];
}

/** The derived full-size inputs are left out: each is costly, and has few good nodes. */
export const generator: Generator = {
  ...generatorFor(problem, {
    families: {
      rising: (random, size) => rising(random, random.scaled(size, 5, 2000), undefined, 2),
    },
  }),
  extremes: { bushy: (random) => rising(random, 20_000, "bushy", 900) },
  scale: { unit: "nodes", sizes: [12_500, 25_000, 50_000, 100_000], cap: 100_000 },
  hard: { "rising-vine": (random, n) => rising(random, n, "vine", 0) },
};
