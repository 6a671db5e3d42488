import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "overwrites-a-side": {
    lesson: "Save the left side before you overwrite it",
    edits: [["invertTree(left)", "root.left"]],
  },
  "top-only": {
    lesson: "The nodes further down change sides too",
    edits: [["invertTree(right)", "right"], ["invertTree(left)", "left"]],
  },
  "needs-both-children": {
    lesson: "A lone child changes sides too",
    edits: [[
      "const { left, right } = root;",
      "const { left, right } = root;\nif (!left || !right) return root;",
    ]],
  },
  "swaps-the-numbers": {
    lesson: "Swap the subtrees, not only the numbers at their tops",
    edits: [[
      "root.left = invertTree(right);",
      "if (left && right) [left.val, right.val] = [right.val, left.val];\ninvertTree(right);",
    ], ["root.right = invertTree(left);", "invertTree(left);"]],
  },
  "no-empty-tree": {
    lesson: "The tree may be empty, and then there is no root to read children from",
    verdict: "runtime-error",
    edits: [["if (root === null) return null;", ""], ["= root;", "= root!;"]],
  },
};
