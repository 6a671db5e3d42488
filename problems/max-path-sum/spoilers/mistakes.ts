import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "starts-at-zero": {
    lesson: "He must trade somewhere, so the best can be a loss",
    edits: [["best = -Infinity", "best = 0"]],
  },
  "forks": {
    lesson: "A path that goes on upwards can use only one of the two sides",
    edits: [["Math.max(left, right)", "left + right"]],
  },
  "takes-losing-sides": {
    lesson: "A path may end anywhere: leave out a side that only loses",
    edits: [[
      "Math.max(0, village.val + Math.max(left, right))",
      "village.val + Math.max(left, right)",
    ]],
  },
  "through-the-root": {
    lesson: "The best path need not pass through the root",
    edits: [[
      "best = Math.max(best, left + village.val + right)",
      "best = left + village.val + right",
    ]],
  },
  "only-downwards": {
    lesson: "A path may come up one side and go down the other",
    edits: [["left + village.val + right", "village.val + Math.max(left, right)"]],
  },
  "from-every-village": {
    lesson: "The best way down from a village never changes: find it once, from its children's",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
