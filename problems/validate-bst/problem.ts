import { bool, defineProblem, int, tree } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "validate-bst",
  title: "Validate a Search Tree",
  entry: "isValidBST",
  doc: "Whether each node is above all that is on its left, and below all that is on its right.",
  input: { root: tree(int(-(2 ** 31), 2 ** 31 - 1), [1, 10_000]) },
  output: bool(),
  time: { accepted: "O(n)", steps: ({ root }) => root.length },
});
