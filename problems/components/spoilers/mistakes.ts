import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "every-track-joins": {
    lesson: "An edge within one component does not lower the count",
    edits: [["return sets.groups", "return n - edges.length"]],
  },
  "one-way-tracks": {
    lesson: "An edge goes both ways, so list each end as a neighbour of the other",
    of: "spoilers/approaches/search.ts",
    edits: [["neighbours[b].push(a);", ""]],
  },
  "forgets-lone-farms": {
    lesson: "A node with no edge is a component too",
    edits: [["return sets.groups", "return new Set(edges.map(([a]) => sets.find(a))).size"]],
  },
  "moves-one-farm": {
    lesson: "An edge joins two whole components: link their roots, not just the two nodes",
    of: "spoilers/brute_force.ts",
    edits: [[/labels = labels.map.*/, "labels[a] = to;"]],
  },
  "counts-parents": {
    lesson: "A node's parent need not be its root: count the roots",
    edits: [[
      "return sets.groups;",
      "const parents = Array.from({ length: n }, (_, node) => node);\nconst root = (node: number): number => parents[node] === node ? node : root(parents[node]);\nfor (const [a, b] of edges) parents[root(a)] = root(b);\nreturn new Set(parents).size;",
    ]],
  },
};
