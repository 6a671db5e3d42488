import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "points-into-the-old-list": {
    lesson: "A copy's random pointer must lead to a copy, not to the old node",
    edits: [["copyOf(node.random)", "node.random"]],
  },
  "links-too-early": {
    lesson: "A random pointer may lead forwards, to a node that has no copy yet",
    edits: [["new _Node(node.val)", "new _Node(node.val, null, copyOf(node.random) ?? null)"], [
      "copy.random = copyOf(node.random);",
      "",
    ]],
  },
  "finds-nodes-by-value": {
    lesson: "Values may repeat: tell nodes apart by identity, not by value",
    of: "spoilers/brute_force.ts",
    edits: [["old !== node.random", "old.val !== node.random?.val"]],
  },
  "copies-a-target-again": {
    lesson: "Each node has one copy: a random pointer must lead to that one, not to a fresh node",
    edits: [["copyOf(node.random)", "node.random && new _Node(node.random.val)"]],
  },
  "walks-for-each-pointer": {
    lesson: "Walking the list for every random pointer is quadratic: map each node to its copy",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [],
  },
};
