import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "one-missing-is-fine": {
    lesson: "If only one of two nodes is missing, the trees differ",
    edits: [["return p === q;", "return true;"]],
  },
  "either-side": {
    lesson: "Both sides must match, not just one",
    edits: [[
      "isSameTree(p.left, q.left) && isSameTree(p.right, q.right)",
      "(isSameTree(p.left, q.left) || isSameTree(p.right, q.right))",
    ]],
  },
  "shape-only": {
    lesson: "The numbers must match too",
    edits: [["p.val === q.val &&", ""]],
  },
  "values-without-gaps": {
    lesson: "Different shapes can list the same values: record the missing children too",
    of: "spoilers/brute_force.ts",
    edits: [["fromTree(p)", "fromTree(p).filter((value) => value !== null)"], [
      "fromTree(q)",
      "fromTree(q).filter((value) => value !== null)",
    ]],
  },
  "no-separator": {
    lesson: "Values joined with nothing between them run together: 1 and 12 look like 11 and 2",
    of: "spoilers/brute_force.ts",
    edits: [["JSON.stringify(fromTree(p))", 'fromTree(p).map(String).join("")'], [
      "JSON.stringify(fromTree(q))",
      'fromTree(q).map(String).join("")',
    ]],
  },
};
