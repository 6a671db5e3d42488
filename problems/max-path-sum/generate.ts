import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { randomTree } from "@shared/authoring/random_trees.ts";
import { fromTree, TreeNode } from "@shared/nodes.ts";
import { problem } from "./problem.ts";

/** One long road with its highest village in the middle, and the same gain in all but that one. */
function ridge(random: Random, gain: number, top: number): unknown[] {
  const side = (count: number): TreeNode => randomTree(random, times(count, () => gain), "zigzag");
  return [fromTree(new TreeNode(top, side(15_000), side(14_999)))];
}

export const generator = generatorFor(problem, {
  extremes: {
    "rich-ridge": (random) => ridge(random, 1000, -1000),
    "uneven-vine": (
      random,
    ) => [fromTree(randomTree(random, times(30_000, () => random.int(-990, 1000)), "vine"))],
  },
});
