import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { randomTree, type TreeShape } from "@shared/authoring/inputs/random_trees.ts";
import { fromTree, TreeNode } from "@shared/nodes.ts";
import { problem } from "./problem.ts";

function shapedTree(random: Random, n: number, shape?: TreeShape): TreeNode {
  return randomTree(random, times(n, () => random.int(-100, 100)), shape);
}

/** A stem above a fork with two long arms, so that the longest path leaves out the root. */
function fork(random: Random, stem: number, arm: number): unknown[] {
  let root = new TreeNode(0, shapedTree(random, arm, "vine"), shapedTree(random, arm, "zigzag"));
  for (let i = 0; i < stem; i++) {
    const children = random.shuffled([root, random.chance(0.3) ? new TreeNode() : null]);
    root = new TreeNode(0, ...children);
  }
  return [fromTree(root)];
}

export const generator = generatorFor(problem, {
  families: { fork: (random, size) => fork(random, random.int(1, 4), random.scaled(size, 3, 300)) },
  extremes: { fork: (random) => fork(random, 500, 4000) },
  scale: { unit: "nodes", sizes: [1250, 2500, 5000, 10_000], cap: 10_000 },
  hard: {
    vine: (random, n) => [fromTree(shapedTree(random, n, "vine"))],
    chain: (random, n) => [fromTree(shapedTree(random, n, "right"))],
    bushy: (random, n) => [fromTree(shapedTree(random, n, "bushy"))],
  },
});
