import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "assumes-p-is-lower": {
    lesson: "Either of p and q may have the lower number",
    edits: [["Math.min(p!.val, q!.val)", "p!.val"], ["Math.max(p!.val, q!.val)", "q!.val"], [
      "while (node.val < low || node.val > high)",
      "while (node && (node.val < low || node.val > high))",
    ]],
  },
  "walks-past-a-home": {
    lesson: "A node is its own ancestor: stop when you reach p or q",
    edits: [[
      "while (node.val < low || node.val > high)",
      "while (node && (node.val <= low || node.val >= high))",
    ], ["node.val < low ?", "node.val <= low ?"]],
  },
  "one-step-only": {
    lesson: "The two paths may share many nodes: go on until they split",
    edits: [["while (", "if ("]],
  },
  "new-node": {
    lesson: "Return the node of the tree itself, not a new one with its number",
    edits: [["return node;", "return { val: node.val, left: null, right: null };"]],
  },
  "product-overflows": {
    lesson: "The product of two differences can pass 32 bits: compare the numbers instead",
    edits: [[
      "node.val < low || node.val > high",
      "Math.imul(node.val - low, node.val - high) > 0",
    ]],
  },
};
