import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "only-through-the-root": {
    lesson: "The longest path need not pass through the root",
    edits: [["Math.max(diameter, left + right)", "left + right"]],
  },
  "counts-nodes": {
    lesson: "The length of a path counts its links, which are one fewer than its nodes",
    edits: [["left + right", "left + right + 1"]],
  },
  "passes-up-both-sides": {
    lesson: "A path that goes on to the parent can use only one of the two subtrees",
    edits: [["1 + Math.max(left, right)", "1 + left + right"]],
  },
  "only-downwards": {
    lesson: "A path may go up one side of a node and down the other",
    edits: [["left + right", "left, right"]],
  },
  "measures-at-every-node": {
    lesson:
      "Measuring the heights afresh at every node is quadratic: find them once, from the leaves up",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
