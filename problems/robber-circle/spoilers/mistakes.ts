import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "a-row": {
    lesson: "The last pot stands next to the first, so she cannot take both",
    edits: [["nums.slice(1)", "nums"]],
  },
  "one-pot": {
    lesson: "With one pot, both of the shorter rows are empty: that case needs its own answer",
    edits: [[/if \(nums.length === 1\).*/, ""]],
  },
  "never-the-last": {
    lesson: "The best haul may need the last pot: try the row without the first too",
    edits: [["bestInRow(nums.slice(1))", "0"]],
  },
  "drops-the-poorer-end": {
    lesson: "The poorer end may be the one to keep, since it depends on their neighbours too",
    edits: [[
      /return Math.max\(bestInRow.*/,
      "return bestInRow(nums[0] < nums.at(-1)! ? nums.slice(1) : nums.slice(0, -1));",
    ]],
  },
  "no-memory": {
    lesson: "The best haul from a pot on is always the same: work it out once, even when it is 0",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
