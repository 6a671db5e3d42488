import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "counts-blocks": {
    lesson: "m and n count crossings, so a route has m - 1 steps south and n - 1 east",
    edits: [["let street = 1", "let street = 0"]],
  },
  "start-has-no-route": {
    lesson: "Staying where you are is one route, so a town of one crossing gives 1",
    edits: [["return routes[n - 1]", "return m * n === 1 ? 0 : routes[n - 1]"]],
  },
  "fills-backwards": {
    lesson: "A crossing needs the new count to its west, so fill each row from west to east",
    edits: [["let avenue = 1; avenue < n; avenue++", "let avenue = n - 1; avenue > 0; avenue--"]],
  },
  "factorials": {
    lesson:
      "Factorials soon pass 2⁵³ and lose digits: multiply and divide in turn, or add in a table",
    edits: [[
      "return routes[n - 1]",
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
