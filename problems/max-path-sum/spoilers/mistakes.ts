import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "starts-at-zero": {
    lesson: "A path has at least one node, so the best sum can be negative",
    edits: [["best = -Infinity", "best = 0"]],
  },
  "forks": {
    lesson: "A path that goes on upwards can use only one of the two sides",
    edits: [["Math.max(left, right)", "left + right"]],
  },
  "takes-losing-sides": {
    lesson: "A path may end anywhere: leave out a side whose best sum is negative",
    edits: [[
      "Math.max(0, node.val + Math.max(left, right))",
      "node.val + Math.max(left, right)",
    ]],
  },
  "through-the-root": {
    lesson: "The best path need not pass through the root",
    edits: [[
      "best = Math.max(best, left + node.val + right)",
      "best = left + node.val + right",
    ]],
  },
  "only-downwards": {
    lesson: "A path may come up one side and go down the other",
    edits: [["left + node.val + right", "node.val + Math.max(left, right)"]],
  },
  "from-every-village": {
    lesson: "The best path down from a node never changes: find it once, from its children's",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
