import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "assumes-a-search-tree": {
    lesson: "The values are in no order, so they cannot tell you which side to search",
    edits: [[
      /const left = [^]*left \?\? right;/,
      "if ((p!.val < root.val) !== (q!.val < root.val)) return root; return lowestCommonAncestor(p!.val < root.val ? root.left : root.right, p, q);",
    ]],
  },
  "takes-the-first-found": {
    lesson: "If both subtrees report a node, the answer is the node where they meet",
    edits: [["left && right ? root :", ""]],
  },
  "climbs-too-far": {
    lesson: "If only one subtree reports a node, pass that node up, not the current one",
    edits: [["left && right ? root : left ?? right", "left || right ? root : null"]],
  },
  "not-its-own-ancestor": {
    lesson: "A node counts as its own ancestor, so the answer may be p or q",
    of: "spoilers/brute_force.ts",
    edits: [["if (!child)", "if (!child || child === p || child === q)"]],
  },
  "searches-at-every-step": {
    lesson:
      "Searching the subtrees again at every level is quadratic: let one traversal report what it found",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
