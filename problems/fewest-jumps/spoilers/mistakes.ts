import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "jumps-from-the-last-index": {
    lesson: "No jump is needed from the last index: stop before it",
    edits: [["nums.length - 1", "nums.length"]],
  },
  "always-jumps-furthest": {
    lesson: "The longest jump may land on a poor index: look at every index within reach",
    edits: [["end = farthest", "end = i + Math.max(1, nums[i])"]],
  },
  "forgets-the-farthest": {
    lesson:
      "The next range ends at the farthest reach of any index so far, and a reach is the index plus its number",
    edits: [["i + nums[i]", "nums[i], i + 1"]],
  },
  "counts-every-gain": {
    lesson: "Count a jump when the current range runs out, not each time the reach grows",
    edits: [["i === end", "farthest > end && end < nums.length - 1"]],
  },
  "tries-every-jump": {
    lesson: "Trying every jump from every index is quadratic: keep only the farthest reach",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [],
  },
};
