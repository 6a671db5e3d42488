import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "only-the-parent": {
    lesson: "Compare a node with the largest value on its whole path, not only with its parent",
    edits: [["Math.max(largest, node.val)", "node.val"]],
  },
  "ties-are-bad": {
    lesson: "A node that equals the largest value above it is good",
    edits: [[">= largest", "> largest"]],
  },
  "starts-at-zero": {
    lesson: "Values can be negative, so the largest so far cannot start at 0",
    edits: [["-Infinity", "0"]],
  },
  "stops-at-a-bad-node": {
    lesson: "A good node can lie below a bad one",
    edits: [["if (!node)", "if (!node || node.val < largest)"]],
  },
  "shares-the-largest": {
    lesson: "Only a node's own ancestors count: forget a branch when you leave it",
    of: "spoilers/brute_force.ts",
    edits: [["path.pop();", ""], [/if \(path.length > 2000\).*/, ""]],
  },
  "rereads-the-path": {
    lesson: "Reading the whole path at every node is quadratic: pass down only its largest value",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
