import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "only-right-children": {
    lesson: "Where the right side ends, nodes further left show",
    edits: [["if (node.left) next.push(node.left);", ""]],
  },
  "follows-one-path": {
    lesson: "A level's last node need not be a child of the last node of the level above",
    edits: [["of level)", "of level.slice(-1))"]],
  },
  "sees-from-the-left": {
    lesson: "Take the last node of each level, not the first",
    edits: [["level[level.length - 1]", "level[0]"]],
  },
  "no-empty-tree": {
    lesson: "An empty tree has no levels",
    verdict: "runtime-error",
    edits: [["root ? [root] : []", "[root!]"]],
  },
};
