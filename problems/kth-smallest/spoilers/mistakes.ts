import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "counts-from-zero": {
    lesson: "k counts from 1, so the answer is at index k - 1 of the sorted values",
    of: "spoilers/brute_force.ts",
    edits: [["[k - 1]", "[k] ?? NaN"]],
  },
  "kth-largest": {
    lesson: "The lowest values are on the left, so visit that side first",
    of: "spoilers/brute_force.ts",
    edits: [["a - b", "b - a"]],
  },
  "not-in-order": {
    lesson: "Only an inorder traversal (left, node, right) meets the values in order",
    of: "spoilers/brute_force.ts",
    edits: [[".sort((a, b) => a - b)", ""]],
  },
  "sorts-as-text": {
    lesson: "Sort the values as numbers: as text, 10 comes before 9",
    of: "spoilers/brute_force.ts",
    edits: [["(a, b) => a - b", ""]],
  },
  "zero-is-not-found": {
    lesson: "The answer can be 0, so 0 cannot stand for not found",
    edits: [["if (rank === k) return top.val;", "if (rank === k) return top.val || NaN;"]],
  },
};
