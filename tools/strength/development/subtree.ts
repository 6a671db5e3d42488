import { bool, defineProblem, int, tree } from "@shared/authoring/schema.ts";
import type { TreeNode } from "@shared/nodes.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "subtree",
    title: "Whether one tree is a subtree of another",
    entry: "solve",
    input: {
      root: tree(int(-10_000, 10_000), [1, 2000]),
      part: tree(int(-10_000, 10_000), [1, 1000]),
    },
    output: bool(),
  }),
  examples: [[[3, 4, 5, 1, 2], [4, 1, 2]], [[3, 4, 5, 1], [4, 1, 2]]],
  right: [(root: TreeNode, part: TreeNode) => {
    const text = (node: TreeNode | null): string =>
      node ? `^${node.val} ${text(node.left)} ${text(node.right)}` : "#";
    return text(root).includes(text(part));
  }],
  wrong: {
    "no mark before a value": {
      solution: (root: TreeNode, part: TreeNode) => {
        const text = (node: TreeNode | null): string =>
          node ? `${node.val} ${text(node.left)} ${text(node.right)}` : "#";
        return text(root).includes(text(part));
      },
      witness: () => [[12], [2]],
    },
    "a hash that mixes the sides": {
      solution: (root: TreeNode, part: TreeNode) => {
        const seen = new Set<number>();
        const hash = (node: TreeNode | null): number => {
          const h = node
            ? Math.imul(hash(node.left) + hash(node.right) + node.val * 7919, 0x9e3779b1) >>> 3
            : 12345;
          seen.add(h);
          return h;
        };
        hash(root);
        const known = new Set(seen);
        return known.has(hash(part));
      },
      witness: () => [[1, 2, 3], [1, 3, 2]],
    },
  },
};
