import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "closes-too-early": {
    lesson: "A closing bracket needs an opening one that is still open",
    edits: [["closed < opened", "closed < n"], ["closed === n", "path.length === 2 * n"]],
  },
  "stops-when-all-are-open": {
    lesson: "A string is finished only when all its brackets are closed",
    edits: [["closed === n", "opened === n"]],
  },
  "only-one-choice": {
    lesson: "Where both brackets may come next, try both",
    edits: [["if (closed < opened)", "else if (closed < opened)"]],
  },
  "only-wraps-and-appends": {
    lesson: "Wrapping a shorter string or adding a pair beside it misses some, such as (())(())",
    of: "spoilers/brute_force.ts",
    edits: [[/for \(let i = 0.*/, "found.add(`(${text})`).add(`()${text}`).add(`${text}()`);"]],
  },
};
