import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "each-letter-once": {
    lesson: "A letter that t has twice is needed twice",
    edits: [["const wanted", 't = [...new Set(t)].join(""); const wanted']],
  },
  "spare-copies-count": {
    lesson: "A spare copy of one letter does not make up for another that is missing",
    edits: [["want(s[end], -1) >= 0", "want(s[end], -1) >= 0 || t.includes(s[end])"], [
      "want(s[start++], 1) > 0",
      "want(s[start], 1) > 0 || t.includes(s[start])",
    ], ["missing++;", "missing++; start++;"]],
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
    lesson: "The first piece that will do need not be the shortest",
    edits: [["> 0) missing++", "> 0) return best"]],
  },
  "every-start": {
    lesson: "Searching from every start costs n²: the end of the window never needs to move back",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
