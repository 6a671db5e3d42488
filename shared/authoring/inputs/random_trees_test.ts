import { assertEquals } from "@std/assert";
import { fromTree, type TreeNode } from "../../nodes.ts";
import { times } from "../lists.ts";
import { Random } from "../random.ts";
import { forEachShape, nodesOf, randomTree, TREE_SHAPES } from "./random_trees.ts";

const random = new Random("trees");
const inOrder = (node: TreeNode | null): number[] =>
  node ? [...inOrder(node.left), node.val, ...inOrder(node.right)] : [];

Deno.test("a tree of any shape has its values from left to right", () => {
  for (const shape of TREE_SHAPES) {
    for (let count = 1; count <= 20; count++) {
      const values = times(count, () => random.int(0, 99));
      assertEquals(inOrder(randomTree(random, values, shape)), values);
    }
  }
});

Deno.test("the fixed shapes are as they are named", () => {
  const trees = forEachShape((random, shape) => fromTree(randomTree(random, [1, 2, 3], shape)));
  assertEquals(trees["balanced-tree"](random), [2, 1, 3]);
  assertEquals(trees["left-tree"](random), [3, 2, null, 1]);
  assertEquals(trees["right-tree"](random), [1, null, 2, null, 3]);
  assertEquals(trees["zigzag-tree"](random), [3, 1, null, null, 2]);
});

Deno.test("a very deep tree is built and listed", () => {
  const values = times(50_000, (i) => i);
  assertEquals(nodesOf(randomTree(random, values, "right")).map(({ val }) => val), values);
});
