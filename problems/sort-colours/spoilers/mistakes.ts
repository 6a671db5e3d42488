import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "skips-the-swapped-number": {
    lesson: "The number that a swap brings from the right end has not been looked at yet",
    edits: [["high--;", "high--; i++;"]],
  },
  "stops-one-early": {
    lesson: "When the pointers meet, the number there still needs a look",
    edits: [["i <= high", "i < high"]],
  },
  "sorts-a-copy": {
    lesson: "Change the list that you were given: a new list is not seen by the caller",
    edits: [["let low", "nums = [...nums]; let low"]],
  },
  "overwrites-a-one": {
    lesson: "Swap a zero into place: writing it there loses the number that it replaces",
    edits: [["[nums[low], nums[i]] = [nums[i], nums[low]];", "nums[low] = 0;"]],
  },
  "compares-every-pair": {
    lesson:
      "Comparing every pair is quadratic: with three values, each number's place is known at once",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [],
  },
};
