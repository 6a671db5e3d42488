import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "counts-hoses": {
    lesson: "n - 1 edges can also make a cycle and leave a node out",
    edits: [[/for \(const \[a.*=== 1;/s, "return edges.length === n - 1;"]],
  },
  "no-cycle-is-enough": {
    lesson: "A graph with no cycle may still be in several pieces",
    edits: [["sets.groups === 1", "true"]],
  },
  "connected-is-enough": {
    lesson: "A connected graph may still have a cycle",
    edits: [["if (!sets.union(a, b)) return false;", "sets.union(a, b);"]],
  },
  "both-ends-seen": {
    lesson:
      "An edge whose ends both have edges already may join two components, and close no cycle",
    edits: [[
      /for \(const \[a, b\] of edges\) \{/,
      "const seen = new Set<number>();\nfor (const [a, b] of edges) {\nif (seen.has(a) && seen.has(b)) return false;\nseen.add(a).add(b);",
    ]],
  },
  "needs-a-hose": {
    lesson: "One node with no edge is a tree",
    edits: [["sets.groups === 1", "sets.groups === 1 && edges.length > 0"]],
  },
};
