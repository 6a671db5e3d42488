import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "each-value-once": {
    lesson: "A value may be used again, so go on from the same index, not the next",
    edits: [["finish(i,", "finish(i + 1,"]],
  },
  "every-order": {
    lesson: "Never go back to an earlier value, or each selection comes in every order",
    edits: [["i = from", "i = 0"], [
      "if (left === 0)",
      "if (found.length > 1000) return; if (left === 0)",
    ]],
  },
  "keeps-the-same-array": {
    lesson: "Store a copy of the selection: the array itself goes on changing",
    edits: [["[...chosen]", "chosen"]],
  },
  "never-takes-back": {
    lesson: "Take a stamp off again before you try the next",
    edits: [["chosen.pop();", ""]],
  },
  "assumes-sorted": {
    lesson: "The values come in any order, so one that is too large does not end the loop",
    edits: [["continue", "break"]],
  },
};
