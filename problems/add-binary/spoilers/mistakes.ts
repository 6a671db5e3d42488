import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "loses-the-last-carry": {
    lesson: "A carry out of the highest column is one more bit",
    edits: [["|| carry > 0", ""]],
  },
  "forgets-to-reverse": {
    lesson: "The bits are found lowest first, so reverse them at the end",
    edits: [[".reverse()", ""]],
  },
  "three-has-no-carry": {
    lesson: "Two ones and a carry make 3: write 1, and carry 1",
    edits: [["Math.floor(sum / 2)", "sum === 2 ? 1 : 0"]],
  },
  "stops-with-the-shorter": {
    lesson: "The longer string still has bits when the shorter one ends",
    edits: [["i >= 0 || j >= 0", "(i >= 0 && j >= 0)"]],
  },
  "uses-a-machine-number": {
    lesson: "A number of 10,000 bits fits no fixed-size type: add bit by bit",
    of: "spoilers/brute_force.ts",
    edits: [["sum.toString(2)", "Number(sum).toString(2)"]],
  },
};
