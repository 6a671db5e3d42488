import { defineProblem, int, tree } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "good-nodes",
  title: "Good Nodes",
  entry: "goodNodes",
  doc: "How many nodes have no larger value on the path from the root down to them.",
  input: { root: tree(int(-10_000, 10_000), [1, 100_000]) },
  output: int(),
  time: { accepted: "O(n)", steps: ({ root }) => root.length },
});
