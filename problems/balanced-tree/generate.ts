import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { nodesOf, randomTree, type TreeShape } from "@shared/authoring/inputs/random_trees.ts";
import { fromTree, TreeNode } from "@shared/nodes.ts";
import { problem } from "./problem.ts";

/** A balanced tree of this height. `lean` is the chance that a node's two sides differ. */
function leaning(random: Random, height: number, lean: number): TreeNode | null {
  if (height <= 0) return null;
  const sides = random.shuffled([height - 1, height - (random.chance(lean) ? 2 : 1)]);
  return new TreeNode(random.int(-9, 9), ...sides.map((side) => leaning(random, side, lean)));
}

/** Half of these gain or lose a leaf, which may upset a single node far above it. */
function nudged(random: Random, height: number, lean: number): unknown[] {
  const root = leaning(random, height, lean)!, side = random.pick(["left", "right"] as const);
  const low = random.pick(nodesOf(root).filter((node) => !node[side]?.left && !node[side]?.right));
  if (random.chance(0.5)) low[side] = low[side] ? null : new TreeNode();
  return [fromTree(root)];
}

const shapedTree = (
  random: Random,
  n: number,
  shape: TreeShape,
): unknown[] => [fromTree(randomTree(random, times(n, () => random.int(-10_000, 10_000)), shape))];

// A random tree of any size is nearly always unbalanced.
export const generator = generatorFor(problem, {
  families: {
    "nearly-balanced": (random, size) =>
      nudged(random, random.int(2, 4 + Math.floor(7 * size)), random.fraction()),
  },
  extremes: {
    "highest-balanced": (random) => [fromTree(leaning(random, 17, 1))],
    "only-the-root-is-off": (
      random,
    ) => [fromTree(new TreeNode(0, leaning(random, 10, 0), leaning(random, 12, 0.1)))],
  },
  traps: { rounds: 12, families: { high: (random) => nudged(random, 14, 1) } },
  scale: { unit: "nodes", sizes: [625, 1250, 2500, 5000], cap: 5000 },
  hard: {
    balanced: (random, n) => shapedTree(random, n, "balanced"),
    chain: (random, n) => shapedTree(random, n, "left"),
  },
});
