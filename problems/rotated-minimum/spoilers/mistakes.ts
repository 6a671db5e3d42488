import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "compares-with-the-left": {
    lesson: "Being above the first number does not put the drop to the right: there may be no drop",
    edits: [["nums[mid] > nums[high]", "nums[mid] >= nums[low]"]],
  },
  "drops-the-middle": {
    lesson: "The middle number may itself be the least, so keep it in the range",
    edits: [["high = mid", "high = mid - 1"]],
  },
  "returns-the-index": {
    lesson: "The answer is the number, not its place",
    edits: [["return nums[low]", "return low"]],
  },
  "stops-at-two": {
    lesson: "With two numbers left, either can be the least",
    edits: [["low < high", "low + 1 < high"]],
  },
  "keeps-the-middle": {
    lesson: "The middle rounds down, so low = middle never gets past the last two numbers",
    verdict: "time-limit",
    edits: [["mid + 1", "mid"]],
  },
};
