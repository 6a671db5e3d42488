/** Two random houses part near the root. These have close numbers, so they part far down. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { nodesOf, randomTree, type TreeShape } from "@shared/authoring/inputs/random_trees.ts";
import { fromTree } from "@shared/nodes.ts";
import { problem } from "./problem.ts";

function village(random: Random, count: number, shape?: TreeShape): unknown[] {
  const step = random.pick([1, 3, Math.floor(2e9 / count)]);
  const first = random.pick([-1e9, 1e9 - step * (count - 1), 0 - step * (count >> 1)]);
  const values = times(count, (i) => first + step * i), root = randomTree(random, values, shape);
  const deep = nodesOf(root).at(-random.int(1, Math.min(count, 9)))!.val, at = values.indexOf(deep);
  const near = values.slice(Math.max(0, at - 6), at + 7).filter((value) => value !== deep);
  return [fromTree(root), ...random.shuffled([deep, random.pick(near)])];
}

const derived = generatorFor(problem, {
  families: { neighbours: (random, size) => village(random, random.scaled(size, 3, 2000)) },
});

/** The derived full-size inputs are left out: each is costly, and its homes part near the root. */
export const generator: typeof derived = {
  ...derived,
  extremes: {
    left: (random) => village(random, 12_000, "left"),
    right: (random) => village(random, 12_000, "right"),
    bushy: (random) => village(random, 12_000, "bushy"),
  },
  hard: { vine: (random, n) => village(random, n, "vine") },
};
