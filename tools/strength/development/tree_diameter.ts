import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, tree } from "@shared/authoring/schema.ts";
import type { TreeNode } from "@shared/nodes.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "tree-diameter",
    title: "The most edges on a path in a tree",
    entry: "solve",
    input: { root: tree(int(-100, 100), [1, 10_000]) },
    output: int(),
  }),
  examples: [[[1, 2, 3, 4, 5]], [[1]]],
  right: [
    (root: TreeNode) => {
      let best = 0;
      const height = (node: TreeNode | null): number => {
        if (!node) return 0;
        const left = height(node.left), right = height(node.right);
        best = Math.max(best, left + right);
        return 1 + Math.max(left, right);
      };
      height(root);
      return best;
    },
    (root: TreeNode) => {
      const all = [root], heights = new Map<TreeNode | null, number>([[null, 0]]);
      let best = 0;
      for (const { left, right } of all) {
        all.push(...[left, right].filter((child) => child !== null));
      }
      for (const node of all.reverse()) {
        const [a, b] = [heights.get(node.left)!, heights.get(node.right)!];
        heights.set(node, 1 + Math.max(a, b));
        best = Math.max(best, a + b);
      }
      return best;
    },
  ],
  wrong: {
    "only paths through the root or a child of it": {
      solution: (root: TreeNode) => {
        let best = 0;
        const height = (node: TreeNode | null): number => {
          if (!node) return 0;
          const left = height(node.left), right = height(node.right);
          if ([root, root.left, root.right].includes(node)) best = Math.max(best, left + right);
          return 1 + Math.max(left, right);
        };
        height(root);
        return best;
      },
      witness: () => [[0, 0, null, 0, null, 0, 0, 0, null, null, 0, 0, null, null, 0]],
    },
    "asks again for the taller side": {
      solution: (root: TreeNode) => {
        let best = 0;
        const height = (node: TreeNode | null): number => {
          if (!node) return 0;
          const left = height(node.left), right = height(node.right);
          best = Math.max(best, left + right);
          return 1 +
            (left > 0 && right > 0 ? height(left > right ? node.left : node.right) : left + right);
        };
        height(root);
        return best;
      },
      witness: () => [[0, 0, 0, ...times(60, () => [0, 0, null, null]).flat().slice(0, -2)]],
    },
    "remembers heights by value": {
      solution: (root: TreeNode) => {
        let best = 0;
        const known = new Map<string, number>();
        const height = (node: TreeNode | null): number => {
          if (!node) return 0;
          const key = `${node.val} ${node.left?.val} ${node.right?.val}`;
          if (known.has(key)) return known.get(key)!;
          const left = height(node.left), right = height(node.right);
          best = Math.max(best, left + right);
          return known.set(key, 1 + Math.max(left, right)).get(key)!;
        };
        height(root);
        return best;
      },
      witness: () => [[0, 1, 1, 2, null, 2, null, null, null, 3]],
    },
  },
};
