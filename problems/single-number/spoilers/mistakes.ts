import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "uses-or": {
    lesson: "OR keeps a bit once it is set: only XOR clears it the second time",
    edits: [["^=", "|="]],
  },
  "first-number-twice": {
    lesson: "If you start from the first number, do not combine it a second time",
    edits: [["single = 0", "single = nums[0]"]],
  },
  "expects-twins-side-by-side": {
    lesson: "The two copies of a value need not stand side by side",
    edits: [[
      "return single;",
      "return nums.find((num, i) => i % 2 === 0 && num !== nums[i + 1]);",
    ]],
  },
  "loses-the-sign": {
    lesson: "The single number may be negative",
    edits: [["return single;", "return Math.abs(single);"]],
  },
  "counts-each-value": {
    lesson: "Counting each value with its own pass is quadratic: let the pairs cancel in one pass",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
