import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "rounds-the-mean": {
    lesson: "The mean of two whole numbers may end in .5: do not divide them as integers",
    edits: [["(lower + upper) / 2", "Math.trunc((lower + upper) / 2)"]],
  },
  "searches-the-longer-list": {
    lesson: "Search the shorter list, or the cut in the other one can fall outside it",
    edits: [[/if \(nums1.length > nums2.length\).*/, ""]],
  },
  "zero-before-the-start": {
    lesson: "An empty left part must count as smaller than any number, and 0 is not",
    edits: [["nums1[i - 1] ?? -Infinity", "nums1[i - 1] ?? 0"]],
  },
  "never-takes-the-whole-list": {
    lesson: "The lower half may hold all of the shorter list, so the cut can be at its very end",
    edits: [["high = nums1.length;", "high = Math.max(0, nums1.length - 1);"]],
  },
  "drops-repeats": {
    lesson: "Equal numbers all count towards the median",
    of: "spoilers/brute_force.ts",
    edits: [["[...nums1, ...nums2]", "[...new Set([...nums1, ...nums2])]"]],
  },
  merges: {
    lesson: "Merging reads every number: binary search for where the lower half ends in each list",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [],
  },
};
