import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "first-of-the-cycle": {
    lesson: "Of the edges on the cycle, give the one that comes last",
    edits: [["of edges", "of edges.toReversed()"]],
  },
  "both-ends-seen": {
    lesson: "Two nodes that have both been seen may still lie in different pieces",
    edits: [["new UnionFind(edges.length + 1)", "new Set<number>()"], [
      "if (!components.union(a, b)) return [a, b];",
      "if (components.has(a) && components.has(b)) return [a, b]; components.add(a).add(b);",
    ]],
  },
  "links-the-nodes": {
    lesson: "To join two pieces, link their roots, and not the two nodes themselves",
    edits: [[
      "new UnionFind(edges.length + 1)",
      "new Map<number, number>(), find = (node: number): number => components.has(node) ? find(components.get(node)!) : node",
    ], [
      "if (!components.union(a, b)) return [a, b];",
      "if (find(a) === find(b)) return [a, b]; components.set(b, a);",
    ]],
  },
  "one-node-short": {
    lesson: "The nodes are numbered from 1 to n, so a table by node needs n + 1 places",
    verdict: "runtime-error",
    edits: [["edges.length + 1", "edges.length"]],
  },
  "rescans-the-edges": {
    lesson:
      "Reading all the edges at every node of every search is too slow: keep track of which nodes are joined",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
