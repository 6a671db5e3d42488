import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import {
  forEachShape,
  nodesOf,
  randomTree,
  type TreeShape,
} from "@shared/authoring/inputs/random_trees.ts";
import { fromTree, type TreeNode } from "@shared/nodes.ts";
import { problem } from "./problem.ts";

const cave = (random: Random, count: number, shape: TreeShape): TreeNode =>
  randomTree(random, times(count, () => random.int(-100, 100)), shape);

/** A wide cave, whose deepest descent is one thin shaft. It starts near the top or the bottom. */
function withShaft(random: Random, count: number): unknown[] {
  const length = Math.min(30, count >> 1), root = cave(random, count - length, "balanced");
  const chambers = nodesOf(root),
    near = random.pick([chambers.slice(0, 3), chambers.slice(-count >> 2)]);
  random.pick(near)[random.pick(["left", "right"] as const)] = cave(random, length, "zigzag");
  return [fromTree(root)];
}

export const generator = generatorFor(problem, {
  families: { shaft: (random, size) => withShaft(random, random.scaled(size, 8, 2000)) },
  hard: forEachShape((random, shape, n: number) => [fromTree(cave(random, n, shape))]),
  traps: { rounds: 8, families: { wide: (random) => withShaft(random, 10_000) } },
  keep: [],
});
