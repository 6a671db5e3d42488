import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "only-the-root": {
    lesson: "Every node must be balanced, not only the root",
    edits: [[
      "if (Math.abs(left - right) > 1) balanced = false;",
      "balanced = Math.abs(left - right) <= 1;",
    ]],
  },
  "only-one-direction": {
    lesson: "Either subtree may be the higher one: take the size of the difference",
    edits: [["Math.abs(left - right)", "left - right"]],
  },
  "needs-equal-heights": {
    lesson: "The heights may differ by 1",
    edits: [["> 1)", "> 0)"]],
  },
  "compares-the-leaves": {
    lesson:
      "Compare the two heights at each node: in a balanced tree, leaves can be many levels apart",
    edits: [[
      "return balanced;",
      "const least = (node: TreeNode | null): number => node ? 1 + Math.min(least(node.left), least(node.right)) : 0; return height(root) - least(root) <= 1;",
    ]],
  },
  "checks-the-node-last": {
    lesson:
      "Measuring the heights afresh at every node is quadratic on a chain: find them once, from the leaves up",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[
      "isEven && isBalanced(root.left) && isBalanced(root.right)",
      "isBalanced(root.left) && isBalanced(root.right) && isEven",
    ]],
  },
};
