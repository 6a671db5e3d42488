import { bool, defineProblem, int, tree } from "@shared/authoring/schema.ts";
import type { TreeNode } from "@shared/nodes.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "search-tree",
    title: "Whether a tree is a search tree",
    entry: "solve",
    input: { root: tree(int(-(2 ** 31), 2 ** 31 - 1), [1, 10_000]) },
    output: bool(),
  }),
  examples: [[[2, 1, 3]], [[5, 1, 4, null, null, 3, 6]]],
  right: [(root: TreeNode) => {
    const fits = (node: TreeNode | null, low: number, high: number): boolean =>
      !node ||
      (node.val > low && node.val < high && fits(node.left, low, node.val) &&
        fits(node.right, node.val, high));
    return fits(root, -Infinity, Infinity);
  }],
  wrong: {
    "the largest int as a bound": {
      solution: (root: TreeNode) => {
        const fits = (node: TreeNode | null, low: number, high: number): boolean =>
          !node ||
          (node.val > low && node.val < high && fits(node.left, low, node.val) &&
            fits(node.right, node.val, high));
        return fits(root, -Infinity, 2147483647);
      },
      witness: () => [[2 ** 31 - 1]],
    },
    "looks up only three levels": {
      solution: (root: TreeNode) => {
        const fits = (node: TreeNode | null, above: number[][]): boolean =>
          !node ||
          (above.slice(-3).every(([val, side]) => (node.val - val) * side > 0) &&
            fits(node.left, [...above.slice(-3), [node.val, -1]]) &&
            fits(node.right, [...above.slice(-3), [node.val, 1]]));
        return fits(root, []);
      },
      witness: () => [[9, 1, null, null, 2, null, 3, null, 10]],
    },
    "a bound of zero is no bound": {
      solution: (root: TreeNode) => {
        const fits = (node: TreeNode | null, low: number, high: number): boolean =>
          !node ||
          ((!low || node.val > low) && node.val < high && fits(node.left, low, node.val) &&
            fits(node.right, node.val, high));
        return fits(root, -Infinity, Infinity);
      },
      witness: () => [[0, null, -1]],
    },
  },
};
