import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "always-the-longest-jump": {
    lesson: "A shorter jump may land on an index that reaches farther",
    edits: [[
      "farthest = Math.max(farthest, i + jump)",
      "if (i === farthest) farthest += jump",
    ]],
  },
  "forgets-earlier-reach": {
    lesson: "An earlier index may reach farther than this one: keep the larger reach",
    edits: [["Math.max(farthest, i + jump)", "i + jump"]],
  },
  "jumps-from-out-of-reach": {
    lesson: "An index helps only if you can get to it",
    edits: [["if (i > farthest) return false;", ""], [
      "nums.entries()",
      "nums.slice(0, -1).entries()",
    ], ["return true", "return farthest >= nums.length - 1"]],
  },
  "must-leave-the-last": {
    lesson: "Getting to the last index is enough, even if it holds 0",
    edits: [["return true", "return farthest >= nums.length"]],
  },
  "no-memory": {
    lesson: "Many sequences of jumps meet on one index: find out only once where it leads",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
