import { generatorFor } from "@shared/authoring/derived.ts";
import type { Random } from "@shared/authoring/random.ts";
import { forEachShape, randomTree, type TreeShape } from "@shared/authoring/inputs/random_trees.ts";
import { problem } from "./problem.ts";
import { cuts } from "@shared/authoring/lists.ts";

function lists(random: Random, count: number, shape?: TreeShape): unknown[] {
  const inorder = random.shuffled(Array.from({ length: 2 * count + 1 }, (_, i) => i - count)).slice(
    -count,
  );
  const preorder: number[] = [], waiting = [randomTree(random, inorder, shape)];
  for (let node; (node = waiting.pop());) {
    preorder.push(node.val);
    waiting.push(...[node.right, node.left].filter((child) => child !== null));
  }
  return [preorder, inorder];
}

export const generator = generatorFor(problem, {
  families: { shuffled: (random, size) => lists(random, random.scaled(size, 2, 500)) },
  hard: forEachShape((random, shape, n: number) => lists(random, n, shape)),
  keep: ["rising", "falling"],
  /** Without the same pieces in both, the lists still come from one tree. */
  *shrink(args): Iterable<unknown[]> {
    const [preorder, inorder] = args as number[][];
    for (const [from, to] of preorder.length > 1 ? cuts(preorder.length) : []) {
      const kept = new Set(preorder.toSpliced(from, to - from));
      yield [[...kept], inorder.filter((value) => kept.has(value))];
    }
  },
});
