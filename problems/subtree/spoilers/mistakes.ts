import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "may-stop-early": {
    lesson: "A cutting has everything below its top: where the drawing ends, the bush must too",
    edits: [["return a === b;", "return b === null;"]],
  },
  "first-match-decides": {
    lesson: "A bud with the right number may not match, and one further down still may",
    edits: [[
      "if (areEqual(root, subRoot)) return true;",
      "if (root.val === subRoot!.val) return areEqual(root, subRoot);",
    ]],
  },
  "skips-buds": {
    lesson: "Once a match has begun, it must go on bud for bud: compare with a separate function",
    edits: [[
      "areEqual(a.left, b.left) && areEqual(a.right, b.right)",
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
