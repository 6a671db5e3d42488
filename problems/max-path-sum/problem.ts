import { defineProblem, int, tree } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "max-path-sum",
  title: "Best Path in a Tree",
  entry: "maxPathSum",
  doc: "The largest sum on a path of one node or more. It may start and end anywhere.",
  input: { root: tree(int(-1000, 1000), [1, 30_000]) },
  output: int(),
  time: { accepted: "O(n)", steps: ({ root }) => root.length },
});
