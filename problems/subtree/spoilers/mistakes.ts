import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "may-stop-early": {
    lesson: "A subtree has everything below its root: where subRoot ends, the match must end too",
    edits: [["return a === b;", "return b === null;"]],
  },
  "first-match-decides": {
    lesson: "A node with the right value may not match, and one further down still may",
    edits: [[
      "if (isSame(root, subRoot)) return true;",
      "if (root.val === subRoot!.val) return isSame(root, subRoot);",
    ]],
  },
  "skips-buds": {
    lesson: "Once a match has begun, it must go on node for node: compare with a separate function",
    edits: [[
      "isSame(a.left, b.left) && isSame(a.right, b.right)",
      "(b.left ? isSubtree(a.left, b.left) : !a.left) && (b.right ? isSubtree(a.right, b.right) : !a.right)",
    ]],
  },
  "number-inside-a-number": {
    lesson: "As text, 2 is found inside 12: mark where each value begins",
    of: "spoilers/brute_force.ts",
    edits: [[/`\(.*`/, "[node.val, written(node.left), written(node.right)].join()"]],
  },
  "no-gaps": {
    lesson: "Different shapes can list the same values: write the missing children too",
    of: "spoilers/brute_force.ts",
    edits: [[/`\(.*`/, "` ${node.val} ${written(node.left)}${written(node.right)}`"], [
      ': "."',
      ': ""',
    ]],
  },
};
