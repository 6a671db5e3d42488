import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "each-value-once": {
    lesson: "A value may be used again, so go on from the same index, not the next",
    edits: [["backtrack(i,", "backtrack(i + 1,"]],
  },
  "every-order": {
    lesson: "Never go back to an earlier value, or each selection comes in every order",
    edits: [["i = start", "i = 0"], [
      "if (remaining === 0)",
      "if (result.length > 1000) return; if (remaining === 0)",
    ]],
  },
  "keeps-the-same-array": {
    lesson: "Store a copy of the selection: the list itself goes on changing",
    edits: [["[...path]", "path"]],
  },
  "never-takes-back": {
    lesson: "Take a value off again before you try the next",
    edits: [["path.pop();", ""]],
  },
  "assumes-sorted": {
    lesson: "The values come in any order, so one that is too large does not end the loop",
    edits: [["continue", "break"]],
  },
};
