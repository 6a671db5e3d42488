import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "stops-where-they-meet": {
    lesson: "The pointers meet somewhere in the cycle, and the duplicate is where the cycle starts",
    edits: [["slow = 0;", ""]],
  },
  "returns-the-next-value": {
    lesson: "The index where the cycle starts is itself the duplicate: do not look it up again",
    edits: [["return slow;", "return nums[slow];"]],
  },
  "subtracts-the-sum": {
    lesson: "The duplicate may occur many times and push other values out, so a sum cannot find it",
    edits: [["return slow;", "return nums.reduce((sum, num, i) => sum + num - i, 0);"]],
  },
  "only-neighbours": {
    lesson: "The copies need not stand side by side",
    of: "spoilers/brute_force.ts",
    edits: [["nums.includes(num, i + 1))!", "nums[i + 1] === num) ?? NaN"], [
      /throw new RangeError.*/,
      "{}",
    ]],
  },
  "compares-every-pair": {
    lesson:
      "Comparing every pair is quadratic: follow the values as pointers, or search on the value",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
