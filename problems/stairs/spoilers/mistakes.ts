import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "no-way-to-stand-still": {
    lesson: "There is one way to go up no steps, and a first hop of two builds on it",
    edits: [["[1, 1]", "[0, 1]"]],
  },
  "one-step-too-far": {
    lesson: "Check which step your first two counts stand for: one step has one way",
    edits: [["[1, 1]", "[1, 2]"]],
  },
  "stops-a-step-short": {
    lesson: "The loop must fill in step n itself",
    edits: [["i <= n", "i < n"]],
  },
  "ignores-the-order": {
    lesson: "1+2 and 2+1 are different ways",
    edits: [["dp[i - 1] + dp[i - 2]", "1 + dp[i - 2]"]],
  },
  "no-memory": {
    lesson: "Plain recursion counts the same steps billions of times: keep each count",
    verdict: "time-limit",
    edits: [[
      /const dp[^]*dp\[n\];/,
      "return n < 2 ? 1 : climbStairs(n - 1) + climbStairs(n - 2);",
    ]],
  },
};
