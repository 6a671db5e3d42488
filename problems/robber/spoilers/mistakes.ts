import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "odds-or-evens": {
    lesson: "The best haul may leave two boxes in a row, so it is not always every other box",
    edits: [[
      "return oneBack;",
      "const sum = (side: number) => nums.reduce((all, n, i) => i % 2 === side ? all + n : all, 0);\nreturn Math.max(sum(0), sum(1));",
    ]],
  },
  "richest-first": {
    lesson: "The richest box may be worth less than its two neighbours together",
    edits: [[
      "return oneBack;",
      "const at = nums.indexOf(Math.max(...nums));\nreturn at < 0 ? 0 : nums[at] + rob(nums.slice(0, Math.max(0, at - 1))) + rob(nums.slice(at + 2));",
    ]],
  },
  "overwrites-too-soon": {
    lesson: "Move the older answer along before you overwrite the newer one",
    edits: [["twoBack = oneBack;", "twoBack = best;"]],
  },
  "one-box": {
    lesson: "There may be only one box, and then there is no second one to start from",
    edits: [["return oneBack;", "return Math.max(oneBack, nums[1]);"]],
  },
  "no-memory": {
    lesson: "The best haul from a box on is always the same: work it out once, even when it is 0",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
