import { bool, defineProblem, int, tree } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "balanced-tree",
  title: "Balanced Tree",
  entry: "isBalanced",
  doc: "Whether the heights of the two subtrees differ by at most 1 at every node.",
  input: { root: tree(int(-10_000, 10_000), [0, 5000]) },
  output: bool(),
  time: { accepted: "O(n log n)", followUp: "O(n)", steps: ({ root }) => root.length },
});
