import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "right-side-first": {
    lesson: "preorder lists the left side first, so build that first",
    verdict: "runtime-error",
    edits: [[
      /(top.left = .*)\n(.*)/,
      "top.right = build(place + 1, to);\ntop.left = build(from, place);",
    ], [
      "if (from === to)",
      'if (used > preorder.length) throw new RangeError("No pieces are left");\nif (from === to)',
    ]],
  },
  "drops-lone-pieces": {
    lesson: "A stretch of one piece is a leaf: only an empty stretch is null",
    edits: [[
      "if (from === to) return null;",
      "if (to - from <= 1) return used += to - from, null;",
    ]],
  },
  "assumes-a-search-tree": {
    lesson: "The numbers are in no order: it is the place in inorder that decides the side",
    of: "spoilers/brute_force.ts",
    edits: [["inorder.indexOf(value) < inorder.indexOf(node.val)", "value < node.val"]],
  },
  "splits-in-the-middle": {
    lesson: "The two sides can have any sizes: look up the top's place in inorder",
    edits: [["places.get(top.val)!", "(from + to) >> 1"]],
  },
  "zero-is-missing": {
    lesson: "A value of 0 is falsy, but it is a piece: test the stretch, not the value",
    edits: [["return top;", "return top.val ? top : null;"]],
  },
};
