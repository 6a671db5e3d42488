import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "skips-the-last-look": {
    lesson: "A range of one number still needs a look",
    edits: [["low <= high", "low < high"]],
  },
  "wrong-half": {
    lesson: "If the middle number is too small, the target is to its right",
    edits: [["nums[middle] < target", "nums[middle] > target"]],
  },
  "gives-the-insertion-point": {
    lesson: "A missing target gives -1, not the place where it would go",
    edits: [["return -1", "return low"]],
  },
  "keeps-the-middle": {
    lesson:
      "The middle has been ruled out: leave it out of the range, or the range may never shrink",
    verdict: "time-limit",
    edits: [["low = middle + 1", "low = middle"]],
  },
  scans: {
    lesson: "A scan reads every number: the order lets one look rule out half of them",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [],
  },
};
