import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "every-track-joins": {
    lesson: "A track between two farms of one group saves no lorry",
    edits: [["return farms.groups", "return n - edges.length"]],
  },
  "one-way-tracks": {
    lesson: "A track goes both ways, so list each end as a neighbour of the other",
    of: "spoilers/approaches/search.ts",
    edits: [["neighbours[b].push(a);", ""]],
  },
  "forgets-lone-farms": {
    lesson: "A farm with no track is a group too",
    edits: [["return farms.groups", "return new Set(edges.map(([a]) => farms.find(a))).size"]],
  },
  "moves-one-farm": {
    lesson: "A track joins two whole groups: link their roots, not just the two farms",
    of: "spoilers/brute_force.ts",
    edits: [[/labels = labels.map.*/, "labels[a] = to;"]],
  },
  "counts-parents": {
    lesson: "A farm's parent need not be its root: count the roots",
    edits: [[
      "return farms.groups;",
      "const parents = Array.from({ length: n }, (_, farm) => farm);\nconst root = (farm: number): number => parents[farm] === farm ? farm : root(parents[farm]);\nfor (const [a, b] of edges) parents[root(a)] = root(b);\nreturn new Set(parents).size;",
    ]],
  },
};
