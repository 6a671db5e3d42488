import { defineProblem, int, tree } from "@shared/authoring/schema.ts";
import type { TreeNode } from "@shared/nodes.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "downward-sums",
    title: "How many downward paths in a tree have a given sum",
    entry: "solve",
    input: { root: tree(int(-1_000_000_000, 1_000_000_000), [0, 1000]), goal: int(-1000, 1000) },
    output: int(),
  }),
  examples: [[[5, 3, -3, 3], 8], [[], 1]],
  right: [
    (root: TreeNode | null, goal: number) => {
      const seen = new Map([[0, 1]]);
      const count = (node: TreeNode | null, sum: number): number => {
        if (!node) return 0;
        sum += node.val;
        const here = seen.get(sum - goal) ?? 0;
        seen.set(sum, (seen.get(sum) ?? 0) + 1);
        const below = count(node.left, sum) + count(node.right, sum);
        seen.set(sum, seen.get(sum)! - 1);
        return here + below;
      };
      return count(root, 0);
    },
    (root: TreeNode | null, goal: number) => {
      const from = (node: TreeNode | null, left: number): number =>
        node
          ? Number(node.val === left) + from(node.left, left - node.val) +
            from(node.right, left - node.val)
          : 0;
      const all = (node: TreeNode | null): number =>
        node ? from(node, goal) + all(node.left) + all(node.right) : 0;
      return all(root);
    },
  ],
  wrong: {
    "leaving a node forgets every equal sum": {
      solution: (root: TreeNode | null, goal: number) => {
        const seen = new Map([[0, 1]]);
        const count = (node: TreeNode | null, sum: number): number => {
          if (!node) return 0;
          sum += node.val;
          const here = seen.get(sum - goal) ?? 0;
          seen.set(sum, (seen.get(sum) ?? 0) + 1);
          const below = count(node.left, sum) + count(node.right, sum);
          seen.delete(sum);
          return here + below;
        };
        return count(root, 0);
      },
      witness: () => [[0, 0, 0], 0],
    },
    "sums wrap at 32 bits": {
      solution: (root: TreeNode | null, goal: number) => {
        const seen = new Map([[0, 1]]);
        const count = (node: TreeNode | null, sum: number): number => {
          if (!node) return 0;
          sum = (sum + node.val) | 0;
          const here = seen.get(sum - goal) ?? 0;
          seen.set(sum, (seen.get(sum) ?? 0) + 1);
          const below = count(node.left, sum) + count(node.right, sum);
          seen.set(sum, seen.get(sum)! - 1);
          return here + below;
        };
        return count(root, 0);
      },
      witness: () => [[1e9, 1e9, null, 1e9, null, 1e9, null, 294_967_296], 0],
    },
    "stops at the first match on a path": {
      solution: (root: TreeNode | null, goal: number) => {
        const from = (node: TreeNode | null, left: number): number =>
          node
            ? node.val === left
              ? 1
              : from(node.left, left - node.val) + from(node.right, left - node.val)
            : 0;
        const all = (node: TreeNode | null): number =>
          node ? from(node, goal) + all(node.left) + all(node.right) : 0;
        return all(root);
      },
      witness: () => [[1, 0], 1],
    },
  },
};
