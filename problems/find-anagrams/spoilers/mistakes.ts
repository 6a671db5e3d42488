import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "start-off-by-one": {
    lesson: "A window of m letters that ends at index i starts at i - m + 1",
    edits: [["right + 1 - p.length", "right - p.length"]],
  },
  "ignores-the-counts": {
    lesson: "The window must have each letter as often as the pattern, not just the same letters",
    edits: [["count === window[i]", "(count > 0) === (window[i] > 0) && right + 1 >= p.length"]],
  },
  "misses-the-last-window": {
    lesson: "The last window ends on the last letter, and needs a check too",
    edits: [["right < s.length", "right < s.length - 1"]],
  },
  "skips-overlaps": {
    lesson: "Anagrams may overlap: after a match, move on by only one letter",
    edits: [[
      "return starts;",
      "let end = 0; return starts.filter((start) => start >= end && (end = start + p.length));",
    ]],
  },
  "sorts-every-window": {
    lesson: "Neighbouring windows differ by two letters: update the counts, and do not start again",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
