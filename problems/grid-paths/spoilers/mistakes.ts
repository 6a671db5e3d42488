import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "counts-blocks": {
    lesson: "m and n count crossings, so a route has m - 1 steps south and n - 1 east",
    edits: [["let row = 1", "let row = 0"]],
  },
  "start-has-no-route": {
    lesson: "Staying where you are is one route, so a town of one crossing gives 1",
    edits: [["return dp[n - 1]", "return m * n === 1 ? 0 : dp[n - 1]"]],
  },
  "fills-backwards": {
    lesson: "A crossing needs the new count to its west, so fill each row from west to east",
    edits: [["let col = 1; col < n; col++", "let col = n - 1; col > 0; col--"]],
  },
  "factorials": {
    lesson:
      "Factorials soon overflow or lose digits: multiply and divide in turn, or add in a table",
    edits: [[
      "return dp[n - 1]",
      "const factorial = (k: number): number => k < 2 ? 1 : k * factorial(k - 1);\nreturn Math.floor(factorial(m + n - 2) / factorial(m - 1) / factorial(n - 1))",
    ]],
  },
  "no-memory": {
    lesson: "Many routes pass the same crossing: count the ways on from it only once",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
