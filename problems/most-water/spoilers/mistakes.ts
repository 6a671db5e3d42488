import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "moves-the-taller": {
    lesson: "Only a taller post in place of the shorter one can make up for lost width",
    edits: [["height[left] < height[right]", "height[left] > height[right]"]],
  },
  "moves-both": {
    lesson: "The taller post may still be part of the best pair: drop only the shorter",
    edits: [[/if \(height.*\s*else right--;/, "left++; right--;"]],
  },
  "looks-one-ahead": {
    lesson: "Choose by the two posts that you hold, not by the ones that come next",
    edits: [["height[left] < height[right]", "height[left + 1] > height[right - 1]"]],
  },
  "counts-the-posts": {
    lesson: "The width is the distance between the posts, not how many posts it spans",
    edits: [["(right - left)", "(right - left + 1)"]],
  },
  "taller-post-sets-the-level": {
    lesson: "Water spills over the shorter post",
    edits: [["Math.min", "Math.max"]],
  },
  "every-pair": {
    lesson: "Measuring every pair costs n²: each measure can rule out a post for good",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
