import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "counts-shafts": {
    lesson: "The depth counts nodes, not edges, so a tree of one node has depth 1",
    edits: [["return 0;", "return 0;\nif (!root.left && !root.right) return 0;"]],
  },
  "adds-both-sides": {
    lesson: "A path down takes one of the two children: use the larger depth, not the sum",
    edits: [[
      "Math.max(maxDepth(root.left), maxDepth(root.right))",
      "maxDepth(root.left) + maxDepth(root.right)",
    ]],
  },
  "left-if-there-is-one": {
    lesson: "The deeper side may be the right one, even where there is a left",
    edits: [[
      "Math.max(maxDepth(root.left), maxDepth(root.right))",
      "maxDepth(root.left ?? root.right)",
    ]],
  },
  "zero-is-missing": {
    lesson: "A node can hold 0: test whether the node is there, not its value",
    edits: [["root === null", "!root?.val"]],
  },
  "asks-twice": {
    lesson: "Calling again for the deeper side doubles the work at each level: keep the result",
    verdict: "time-limit",
    edits: [[
      "Math.max(maxDepth(root.left), maxDepth(root.right))",
      "(maxDepth(root.left) > maxDepth(root.right) ? maxDepth(root.left) : maxDepth(root.right))",
    ]],
  },
};
