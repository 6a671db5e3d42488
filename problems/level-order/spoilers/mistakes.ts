import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "width-keeps-changing": {
    lesson: "The queue's length changes as you go: note it before the level begins",
    edits: [["level.length < width", "level.length < queue.length"]],
  },
  "stack-for-queue": {
    lesson: "Take nodes from the front: the newest one may be from the next level",
    edits: [["new Queue(root ? [root] : [])", "root ? [root] : []"], ["shift()", "pop()!"]],
  },
  "zero-is-missing": {
    lesson: "A node can hold 0: test whether the node is there, not its value",
    edits: [["if (node.left)", "if (node.left?.val)"], [
      "if (node.right)",
      "if (node.right?.val)",
    ]],
  },
  "one-child-only": {
    lesson: "A node may have both children, so the second test takes no else",
    edits: [["if (node.right)", "else if (node.right)"]],
  },
  "no-empty-tree": {
    lesson: "The tree may be empty, and then it has no levels",
    verdict: "runtime-error",
    edits: [["root ? [root] : []", "[root!]"]],
  },
};
