import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "pairs-with-itself": {
    lesson: "A number cannot be its own partner: look up before you store",
    edits: [["const partner", "indexOf.set(num, index);\nconst partner"]],
  },
  "index-zero-is-falsy": {
    lesson:
      "The partner may be at index 0: ask whether the key is in the map, not whether its value is 0",
    edits: [["partner !== undefined", "partner"]],
  },
  "sorts-first": {
    lesson: "Sorting moves the numbers, and the answer needs their original indices",
    edits: [["nums.entries()", "nums.sort((a, b) => a - b).entries()"]],
  },
  "skips-large-entries": {
    lesson: "A number above the target can still be in the pair, with a negative partner",
    edits: [["const partner", "if (num > target) continue;\nconst partner"]],
  },
  "equal-entries-refused": {
    lesson: "The two indices must differ, but the two values may be equal",
    edits: [["partner !== undefined", "partner !== undefined && nums[partner] !== num"]],
  },
};
