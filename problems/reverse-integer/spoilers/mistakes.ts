import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "wraps-around": {
    lesson:
      "A result that does not fit must give 0: check before you multiply, as afterwards it has overflowed",
    edits: [[/if \(Math.abs.*/, ""], ["return reversed;", "return reversed | 0;"]],
  },
  "checks-only-the-top": {
    lesson: "A negative result can be out of range too",
    edits: [["Math.abs(reversed)", "reversed"]],
  },
  "refuses-the-limit": {
    lesson: "A result that starts with 214748364 can still fit",
    edits: [["> LIMIT", ">= LIMIT"]],
  },
  "only-positive": {
    lesson: "A negative number has digits too: loop until it is 0",
    edits: [["x !== 0", "x > 0"]],
  },
};
