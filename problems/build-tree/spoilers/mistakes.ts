import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "right-side-first": {
    lesson: "preorder lists the left side first, so build that first",
    verdict: "runtime-error",
    edits: [[
      /(root.left = .*)\n(.*)/,
      "root.right = build(mid + 1, to);\nroot.left = build(from, mid);",
    ], [
      "if (from === to)",
      'if (next > preorder.length) throw new RangeError("No values are left");\nif (from === to)',
    ]],
  },
  "drops-lone-pieces": {
    lesson: "A range of one value is a leaf: only an empty range has no node",
    edits: [[
      "if (from === to) return null;",
      "if (to - from <= 1) return next += to - from, null;",
    ]],
  },
  "assumes-a-search-tree": {
    lesson: "The values are in no order: it is the index in inorder that decides the side",
    of: "spoilers/brute_force.ts",
    edits: [["inorder.indexOf(value) < inorder.indexOf(node.val)", "value < node.val"]],
  },
  "splits-in-the-middle": {
    lesson: "The two subtrees can have any sizes: look up the root's index in inorder",
    edits: [["indexOf.get(root.val)!", "(from + to) >> 1"]],
  },
  "zero-is-missing": {
    lesson: "A node can hold 0: test whether the range is empty, not the value",
    edits: [["return root;", "return root.val ? root : null;"]],
  },
};
