import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "counts-from-zero": {
    lesson: "The winner has place 1, which is index 0",
    of: "spoilers/brute_force.ts",
    edits: [["[k - 1]", "[k] ?? NaN"]],
  },
  "kth-largest": {
    lesson: "The lowest times are on the left, so walk that side first",
    of: "spoilers/brute_force.ts",
    edits: [["a - b", "b - a"]],
  },
  "not-in-order": {
    lesson: "Only a walk of left side, node, right side meets the times in order",
    of: "spoilers/brute_force.ts",
    edits: [[".sort((a, b) => a - b)", ""]],
  },
  "sorts-as-text": {
    lesson: "sort() with no comparison orders numbers as text, so 10 comes before 9",
    of: "spoilers/brute_force.ts",
    edits: [["(a, b) => a - b", ""]],
  },
  "zero-is-not-found": {
    lesson: "A time of 0 is falsy, but it can be the answer",
    edits: [["if (place === k) return runner.val;", "if (place === k) return runner.val || NaN;"]],
  },
};
