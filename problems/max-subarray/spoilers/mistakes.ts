import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "empty-run": {
    lesson: "The run has at least one number, so the answer can be negative",
    edits: [["best = -Infinity", "best = 0"]],
  },
  "stops-at-a-loss": {
    lesson: "A small loss is worth crossing if more gains lie beyond it",
    edits: [["Math.max(endingHere, 0) + num", "num < 0 ? num : Math.max(endingHere, 0) + num"]],
  },
  "never-starts-afresh": {
    lesson: "A run with a negative sum only drags down what follows: drop it",
    edits: [["Math.max(endingHere, 0)", "endingHere"]],
  },
  "last-run-only": {
    lesson: "The best run may end anywhere, so keep the best that you have seen",
    edits: [["Math.max(best, endingHere)", "endingHere"]],
  },
  "every-run": {
    lesson: "Trying every start and end costs n²: carry the best run that ends here",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
