import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "lone-node": {
    lesson: "A tree of one node has no edges, and that node is the answer",
    edits: [["<= 1", "=== 1"]],
  },
  "only-one-centre": {
    lesson: "Where the longest path has an even number of nodes, both middle ones count",
    edits: [["return leaves;", "return leaves.slice(0, 1);"]],
  },
  "most-neighbours": {
    lesson:
      "The best root is the middle of the longest path, which need not have the most neighbours",
    edits: [[
      "let left = n;",
      "const most = degrees.reduce((a, b) => Math.max(a, b)); leaves = [...degrees.keys()].filter((node) => degrees[node] === most); let left = 0;",
    ]],
  },
  "stops-at-two-leaves": {
    lesson: "Stop when at most two nodes are left in all: a long path has only two leaves too",
    edits: [["left > 2", "leaves.length > 2"]],
  },
  "tries-every-root": {
    lesson: "Measuring the height from every root is too slow: work inwards from the leaves",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
  "rescans-for-leaves": {
    lesson:
      "Looking through all the nodes for each layer is too slow on a path: only a leaf's neighbour can become a leaf",
    verdict: "too-slow",
    edits: [["for (const leaf of leaves) {", "for (const leaf of leaves) { degrees[leaf] = 0;"], [
      "leaves = next;",
      "leaves = [...degrees.keys()].filter((node) => degrees[node] === 1); if (left === 1) return next;",
    ]],
  },
};
