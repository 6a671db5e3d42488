import { bool, defineProblem, int, tree } from "@shared/authoring/schema.ts";
import type { TreeNode } from "@shared/nodes.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "balanced-tree",
    title: "Whether the depths of each two sides differ by one at most",
    entry: "solve",
    input: { root: tree(int(-10_000, 10_000), [0, 5000]) },
    output: bool(),
  }),
  examples: [[[3, 9, 20, null, null, 15, 7]], [[1, 2, null, 3]]],
  right: [(root: TreeNode | null) => {
    let ok = true;
    const depth = (node: TreeNode | null): number => {
      if (!node) return 0;
      const a = depth(node.left), b = depth(node.right);
      if (Math.abs(a - b) > 1) ok = false;
      return 1 + Math.max(a, b);
    };
    depth(root);
    return ok;
  }],
  wrong: {
    "wants all leaves within two levels": {
      solution: (root: TreeNode | null) => {
        const depth = (node: TreeNode | null, pick: typeof Math.min): number =>
          node ? 1 + pick(depth(node.left, pick), depth(node.right, pick)) : 0;
        return depth(root, Math.max) - depth(root, Math.min) <= 1;
      },
      witness: () => [[1, 1, 1, 1, 1, 1, 1, 1, 1, 1, null, 1, null, null, null, 1]],
    },
  },
};
