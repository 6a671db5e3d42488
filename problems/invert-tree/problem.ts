import { defineProblem, int, tree } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "invert-tree",
  title: "Mirror a Tree",
  entry: "invertTree",
  doc: "The root of the tree's mirror image.",
  input: { root: tree(int(-100, 100), [0, 100]) },
  output: tree(int()),
  time: { accepted: "O(n)", steps: ({ root }) => root.length },
});
