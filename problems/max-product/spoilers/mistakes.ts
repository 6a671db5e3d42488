import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "highest-only": {
    lesson: "Keep the lowest product too: one more negative number makes it the highest",
    edits: [[", lowest * num]", "]"]],
  },
  "uses-the-new-highest": {
    lesson: "Work out the new lowest from the old highest, not from the one just stored",
    edits: [["Math.min(...candidates)", "Math.min(num, highest * num, lowest * num)"]],
  },
  "never-starts-afresh": {
    lesson: "A run can start at any number, as it must after a zero",
    edits: [["[num, highest", "[highest"]],
  },
  "starts-from-zero": {
    lesson: "The run has at least one number, so a lone negative number is its own answer",
    edits: [["best = -Infinity", "best = 0"]],
  },
  "last-run-only": {
    lesson: "The best run may end anywhere, so keep the best that you have seen",
    edits: [["Math.max(best, highest)", "highest"]],
  },
  "every-run": {
    lesson: "Multiplying out every run costs n³: carry the products that end here",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
