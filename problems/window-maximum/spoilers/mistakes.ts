import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "never-forgets": {
    lesson: "A value leaves the window after k steps, however high it is",
    edits: [["if (deque[front] === right - k) front++;", ""]],
  },
  "window-one-too-long": {
    lesson: "The window that ends at i starts at i - k + 1, so i - k is already out",
    edits: [["=== right - k", "< right - k"]],
  },
  "drops-one-only": {
    lesson: "A new value can beat several earlier ones: drop them all",
    edits: [["while (", "if ("]],
  },
  "expires-by-value": {
    lesson: "An equal value may have replaced the one that leaves: go by index, not by value",
    edits: [["deque[front] === right - k", "nums[deque[front]] === nums[right - k]"]],
  },
  "starts-from-zero": {
    lesson: "Every value in a window may be negative, so a maximum cannot start at 0",
    edits: [["nums[deque[front]]", "Math.max(0, nums[deque[front]])"]],
  },
  "reads-every-window": {
    lesson: "Reading each window afresh costs n × k: carry what you know from one to the next",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
