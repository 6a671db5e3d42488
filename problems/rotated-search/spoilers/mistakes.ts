import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "plain-binary-search": {
    lesson: "A smaller target is not always to the left: first find which half has no drop",
    edits: [["if (isLeft)", "if (target < nums[mid])"]],
  },
  "half-of-one-number": {
    lesson: "When the middle is the first number of the range, that half has no drop either",
    edits: [["nums[low] <= nums[mid]", "nums[low] < nums[mid]"]],
  },
  "misses-the-left-end": {
    lesson: "The target may be the very first number of a half",
    edits: [["nums[low] <= target", "nums[low] < target"]],
  },
  "misses-the-right-end": {
    lesson: "The target may be the very last number of a half",
    edits: [["target > nums[high]", "target >= nums[high]"]],
  },
  "skips-the-last-look": {
    lesson: "A range of one number still needs a look",
    edits: [["low <= high", "low < high"]],
  },
};
