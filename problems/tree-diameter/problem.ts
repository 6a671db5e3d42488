import { defineProblem, int, tree } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "tree-diameter",
  title: "Tree Diameter",
  entry: "diameterOfBinaryTree",
  doc: "The number of links on the longest path between two nodes.",
  input: { root: tree(int(-100, 100), [1, 10_000]) },
  output: int(),
  time: { accepted: "O(n)", steps: ({ root }) => root.length },
});
