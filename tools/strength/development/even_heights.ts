import { times } from "@shared/authoring/lists.ts";
import { bool, defineProblem, int, tree } from "@shared/authoring/schema.ts";
import type { TreeNode } from "@shared/nodes.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "even-heights",
    title: "Whether the two heights under each node differ by at most 1",
    entry: "solve",
    input: { root: tree(int(-10_000, 10_000), [0, 5000]) },
    output: bool(),
  }),
  examples: [[[1, 2, 3, 4]], [[1, 2, null, 3]]],
  right: [
    (root: TreeNode | null) => {
      let isBalanced = true;
      const height = (node: TreeNode | null, depth: number): number => {
        if (!node) return 0;
        const left = height(node.left, depth + 1), right = height(node.right, depth + 1);
        if (Math.abs(left - right) > 1) isBalanced = false;
        return 1 + Math.max(left, right);
      };
      height(root, 0);
      return isBalanced;
    },
    (root: TreeNode | null) => {
      const height = (node: TreeNode | null): number =>
        node ? 1 + Math.max(height(node.left), height(node.right)) : 0;
      const check = (node: TreeNode | null): boolean =>
        !node ||
        Math.abs(height(node.left) - height(node.right)) < 2 && check(node.left) &&
          check(node.right);
      return check(root);
    },
  ],
  wrong: {
    "compares the nearest and the furthest gap": {
      solution: (root: TreeNode | null) => {
        const reach = (node: TreeNode | null, pick: typeof Math.max): number =>
          node ? 1 + pick(reach(node.left, pick), reach(node.right, pick)) : 0;
        return reach(root, Math.max) - reach(root, Math.min) < 2;
      },
      witness: () => [[1, 1, 1, 1, 1, 1, null, 1]],
    },
    "checks only the top four levels": {
      solution: (root: TreeNode | null) => {
        let isBalanced = true;
        const height = (node: TreeNode | null, depth: number): number => {
          if (!node) return 0;
          const left = height(node.left, depth + 1), right = height(node.right, depth + 1);
          if (Math.abs(left - right) > 1 && depth < 4) isBalanced = false;
          return 1 + Math.max(left, right);
        };
        height(root, 0);
        return isBalanced;
      },
      witness: () => [[...times(31, () => 0), 0, null, ...times(30, () => 0), 0]],
    },
    "a tree higher than a full one by two is refused": {
      solution: (root: TreeNode | null) => {
        let isBalanced = true;
        const height = (node: TreeNode | null, depth: number): number => {
          if (!node) return 0;
          const left = height(node.left, depth + 1), right = height(node.right, depth + 1);
          if (Math.abs(left - right) > 1) isBalanced = false;
          return 1 + Math.max(left, right);
        };
        const count = (node: TreeNode | null): number =>
          node ? 1 + count(node.left) + count(node.right) : 0;
        return height(root, 0) <= Math.ceil(Math.log2(count(root) + 1)) + 1 && isBalanced;
      },
      witness: () => [
        [..."000000000000000000000000000000.0000000.000.0...000.0...0.....000.0...0.....0.......0.........0"]
          .map((sign) => sign === "." ? null : 0),
      ],
    },
  },
};
