import { defineProblem, int, tree } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "tree-depth",
  title: "Tree Depth",
  entry: "maxDepth",
  doc: "How many nodes the longest path from the root down to a leaf has.",
  input: { root: tree(int(-100, 100), [0, 10_000]) },
  output: int(),
  time: { accepted: "O(n)", steps: ({ root }) => root.length },
});
