import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "never-loses-a-vote": {
    lesson: "A different value takes a vote away from the candidate",
    edits: [[": -1", ": 0"]],
  },
  "longest-run": {
    lesson: "The majority need not stand together: one different value cancels only one vote",
    edits: [["votes += num === candidate ? 1 : -1;", "votes = num === candidate ? votes + 1 : 0;"]],
  },
  "takes-the-middle": {
    lesson: "The middle number is sure to be the majority only in a sorted list",
    edits: [["return candidate;", "return nums[nums.length >> 1];"]],
  },
  "half-rounded-down": {
    lesson: "The value must occur more than n / 2 times: n / 2 rounded down is not enough",
    of: "spoilers/brute_force.ts",
    edits: [["> nums.length / 2", ">= Math.floor(nums.length / 2)"]],
  },
  "counts-each-value": {
    lesson: "Counting each value with its own pass is quadratic: count them all in one pass",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
