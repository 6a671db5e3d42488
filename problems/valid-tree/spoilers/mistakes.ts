import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "counts-hoses": {
    lesson: "n - 1 hoses can also make a cycle and leave a sprinkler out",
    edits: [[/for \(const \[a.*=== 1;/s, "return edges.length === n - 1;"]],
  },
  "no-cycle-is-enough": {
    lesson: "A layout with no cycle may still be in several pieces",
    edits: [["sprinklers.groups === 1", "true"]],
  },
  "connected-is-enough": {
    lesson: "A connected layout may still have a cycle",
    edits: [["if (!sprinklers.union(a, b)) return false;", "sprinklers.union(a, b);"]],
  },
  "both-ends-seen": {
    lesson: "A hose whose ends both have hoses already may join two pieces, and close no cycle",
    edits: [[
      /for \(const \[a, b\] of edges\) \{/,
      "const seen = new Set<number>();\nfor (const [a, b] of edges) {\nif (seen.has(a) && seen.has(b)) return false;\nseen.add(a).add(b);",
    ]],
  },
  "needs-a-hose": {
    lesson: "One sprinkler with no hose is a tree",
    edits: [["sprinklers.groups === 1", "sprinklers.groups === 1 && edges.length > 0"]],
  },
};
