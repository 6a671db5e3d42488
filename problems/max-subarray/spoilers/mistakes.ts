import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "empty-run": {
    lesson: "The subarray has at least one number, so the answer can be negative",
    edits: [["best = -Infinity", "best = 0"]],
  },
  "stops-at-a-loss": {
    lesson: "A small negative number is worth crossing if larger gains lie beyond it",
    edits: [["Math.max(endingHere, 0) + num", "num < 0 ? num : Math.max(endingHere, 0) + num"]],
  },
  "never-starts-afresh": {
    lesson: "A subarray with a negative sum only drags down what follows: drop it",
    edits: [["Math.max(endingHere, 0)", "endingHere"]],
  },
  "last-run-only": {
    lesson: "The best subarray may end anywhere, so keep the best that you have seen",
    edits: [["Math.max(best, endingHere)", "endingHere"]],
  },
  "every-run": {
    lesson: "Trying every start and end costs n²: carry the best sum that ends here",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
