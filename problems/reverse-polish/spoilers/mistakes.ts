import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "swaps-the-operands": {
    lesson: "The first value that you pop is the right operand",
    edits: [["(left, right)", "(right, left)"]],
  },
  "rounds-down": {
    lesson: "Division rounds towards zero, so -7 / 2 is -3 and not -4",
    edits: [["Math.trunc", "Math.floor"]],
  },
  "keeps-the-fraction": {
    lesson: "Drop the fraction at every division, not only at the end",
    edits: [["Math.trunc(a / b)", "a / b"], ["stack[0]", "Math.trunc(stack[0])"]],
  },
  "drops-the-sign": {
    lesson: "A token such as -7 is a negative number",
    edits: [["Number(token)", "Math.abs(Number(token))"]],
  },
  "rescans-the-tokens": {
    lesson:
      "Searching from the start for each operator is quadratic: keep the waiting values on a stack",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
