import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "does-not-sort": {
    lesson: "Equal numbers may be far apart: sort first, so that they are neighbours",
    edits: [["nums.toSorted((a, b) => a - b)", "nums"]],
  },
  "keeps-repeats": {
    lesson: "Equal numbers at the same place lead to the same subsets: try only the first of them",
    edits: [[/if \(i > start.*/, ""]],
  },
  "skips-every-repeat": {
    lesson:
      "A subset may hold a number twice: skip a repeat only as another choice for the same place",
    edits: [["i > start", "i > 0"]],
  },
  "keeps-the-path-itself": {
    lesson: "The path goes on changing: put a copy of it in the result",
    edits: [["[...path]", "path"]],
  },
  "key-with-no-separator": {
    lesson: "Numbers that are joined with nothing between them can read alike, as 1, 0 and 10 do",
    of: "spoilers/brute_force.ts",
    edits: [['subset.join(",")', 'subset.toReversed().join("")']],
  },
};
