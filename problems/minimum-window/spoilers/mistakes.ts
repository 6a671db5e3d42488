import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "each-letter-once": {
    lesson: "A letter that t has twice is needed twice",
    edits: [["const need", 't = [...new Set(t)].join(""); const need']],
  },
  "spare-copies-count": {
    lesson: "A spare copy of one letter does not make up for another that is missing",
    edits: [["addNeed(s[right], -1) >= 0", "addNeed(s[right], -1) >= 0 || t.includes(s[right])"], [
      "addNeed(s[left++], 1) > 0",
      "addNeed(s[left], 1) > 0 || t.includes(s[left])",
    ], ["missing++;", "missing++; left++;"]],
  },
  "shrinks-one-step": {
    lesson: "Go on moving the start for as long as the window still has all of t",
    edits: [["while (", "if ("]],
  },
  "whole-tape-means-none": {
    lesson: "The whole of s can be the answer, so its length cannot stand for no window",
    edits: [["return best", 'return best === s ? "" : best']],
  },
  "first-window-found": {
    lesson: "The first window that has all of t need not be the shortest",
    edits: [["> 0) missing++", "> 0) return best"]],
  },
  "every-start": {
    lesson: "Searching from every start costs n²: the end of the window never needs to move back",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
