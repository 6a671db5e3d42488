import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "checks-one-diagonal": {
    lesson: "A square lies on two diagonals: check both row + column and row - column",
    edits: [[/\|\| falling.has\(difference\)/, ""]],
  },
  "drops-the-sign": {
    lesson:
      "The diagonals above and below the main one are different: keep the sign of row - column",
    edits: [["row - col", "Math.abs(row - col)"]],
  },
  "never-frees-a-diagonal": {
    lesson: "When you take a queen back, free its column and both its diagonals",
    edits: [["rising.delete(sum);", ""]],
  },
  "keeps-the-board-itself": {
    lesson: "The board goes on changing: put a copy of it in the result",
    edits: [["[...board]", "board"]],
  },
  "checks-only-full-boards": {
    lesson: "Check each queen as you place it, so that one clash rules out every board that has it",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
