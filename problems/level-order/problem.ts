import { defineProblem, int, list, tree } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "level-order",
  title: "Level Order",
  entry: "levelOrder",
  doc: "The values on each level of the tree, from the root down, and from left to right.",
  input: { root: tree(int(-1000, 1000), [0, 2000]) },
  output: list(list(int())),
  javaLists: ["return"],
  time: { accepted: "O(n)", steps: ({ root }) => root.length },
});
