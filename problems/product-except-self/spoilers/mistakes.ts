import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  divides: {
    lesson: "Dividing the whole product fails at a zero, where the others need not multiply to 0",
    edits: [["products[i] *= suffix", "products[i] = nums[i] === 0 ? 0 : prefix / nums[i]"]],
  },
  "one-zero-assumed": {
    lesson: "With two zeros, every product has a zero in it",
    edits: [[
      "products[i] *= suffix",
      "products[i] = nums[i] === 0 ? nums.reduce((all, num) => all * (num || 1), 1) : prefix / nums[i]",
    ]],
  },
  "includes-itself": {
    lesson: "Use the running product before you multiply the number itself into it",
    edits: [["push(prefix)", "push(prefix * num)"]],
  },
  "skips-the-first": {
    lesson: "The pass back must reach index 0 too",
    edits: [["i >= 0", "i > 0"]],
  },
  "skips-by-value": {
    lesson: "Leave out one place, not every number that is equal to it",
    of: "spoilers/brute_force.ts",
    edits: [["nums.toSpliced(i, 1)", "[1, ...nums.filter((num) => num !== nums[i])]"]],
  },
  "multiplies-afresh": {
    lesson: "Multiplying the others for each index costs n²: keep running products",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
