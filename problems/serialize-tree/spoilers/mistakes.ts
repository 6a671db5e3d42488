import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "no-gaps": {
    lesson: "The values alone do not fix the shape: write the missing children too",
    edits: [["tokens.push(GAP);", "if (node === root) tokens.push(GAP);"], [
      "token === GAP",
      "token === GAP || token === undefined",
    ]],
  },
  "one-character-each": {
    lesson: "A number may have a sign and several digits, so put a separator between entries",
    edits: [['.join(",")', '.join("")'], ['.split(",")', '.split("")'], [
      "Number(token)",
      "Number(token) || 0",
    ], ["token === GAP", "token === GAP || token === undefined"]],
  },
  "minus-one-is-a-gap": {
    lesson: "-1 is a legal number, so it cannot mark a missing child",
    edits: [['"#"', '"-1"']],
  },
  "zero-is-a-gap": {
    lesson: "A node can hold 0: test whether the node is there, not its value",
    edits: [["if (node) {", "if (node?.val) {"]],
  },
  "children-by-index": {
    lesson: "Children are at 2i + 1 and 2i + 2 only if the gaps' own children are written too",
    of: "fast.ts",
    edits: [[
      "node.left = nodes[next++];",
      "next = 2 * nodes.indexOf(node) + 1;\nnode.left = nodes[next++] ?? null;",
    ], ["node.right = nodes[next++];", "node.right = nodes[next++] ?? null;"]],
  },
};
