/** A random drawing matches nothing. These are cut from the bush, which may then change a little. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { nodesOf, randomTree, type TreeShape } from "@shared/authoring/inputs/random_trees.ts";
import { fromTree, TreeNode } from "@shared/nodes.ts";
import { problem } from "./problem.ts";

function cutting(random: Random, count: number): unknown[] {
  const values = random.pick([
    [1],
    [0, 1],
    [2, 12, -2, 1, 21],
    times(50, () => random.int(-9800, 9999)),
  ]);
  const root = randomTree(random, times(count, () => random.pick(values)));
  let bud = random.pick(nodesOf(root).slice(0, random.pick([4, count])));
  while (nodesOf(bud).length > 1000) bud = random.pick(nodesOf(bud));
  const drawing = fromTree(bud), buds = nodesOf(bud);
  const node = random.pick([bud, buds.at(-1)!, random.pick(buds)]), other = random.pick(buds);
  const side = random.pick(["left", "right"] as const);
  random.pick([
    () => {},
    () => {},
    () => node.val = random.pick([node.val + 1, ...values.slice(0, 5)]),
    // Two slips that cancel in a sum, or in a hash with a common base.
    () => {
      node.val++;
      (node.left ?? node.right ?? other).val -= random.pick([1, 31, 31, 131]);
    },
    () => [node.val, other.val] = [other.val, node.val],
    () => [node.left, node.right] = [node.right, node.left],
    () => node[side] = node[side] ? null : new TreeNode(random.pick(values)),
  ])();
  return [fromTree(root), drawing];
}

/** Every bud looks right until the far end of the drawing. */
function stems(random: Random, shape: TreeShape, drawnTip: number, n: number): unknown[] {
  const [root, drawing] = [n, n >> 1].map((count) =>
    randomTree(random, times(count, () => 1), shape)
  );
  nodesOf(root).at(-1)!.val = 2;
  nodesOf(drawing).at(-1)!.val = drawnTip;
  return [fromTree(root), fromTree(drawing)];
}

export const generator = generatorFor(problem, {
  families: { cutting: (random, size) => cutting(random, random.scaled(size, 3, 500)) },
  hard: {
    "left-stems": (random, n) => stems(random, "left", 2, n),
    "right-stems": (random, n) => stems(random, "right", 2, n),
    "other-tip": (random, n) => stems(random, "zigzag", 3, n),
  },
  traps: { rounds: 20, families: { large: (random) => cutting(random, 1999) } },
  keep: ["random", "balanced", "all-equal"],
});
