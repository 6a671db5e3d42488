import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "leaves-out-n": {
    lesson: "The numbers go up to n, which is no index of the list",
    edits: [["unpaired = nums.length", "unpaired = 0"]],
  },
  "goes-by-the-largest": {
    lesson: "The largest number may be the missing one, so take n from the length",
    edits: [[/return unpaired/, "return unpaired === nums.length ? 0 : unpaired"]],
  },
  "looks-for-a-gap": {
    lesson: "The missing number may be 0, with no gap between the others",
    of: "spoilers/brute_force.ts",
    edits: [["wanted = 0", "wanted = Math.min(...nums)"]],
  },
  "assumes-sorted": {
    lesson: "The numbers come in any order",
    edits: [["unpaired ^= i ^ num", "if (num !== i) return i"]],
  },
  "sorted-as-text": {
    lesson: "Sort the values as numbers: as text, 10 comes before 2",
    edits: [[
      "nums.entries()) unpaired ^= i ^ num",
      "nums.toSorted().entries()) if (num !== i) return i",
    ]],
  },
};
