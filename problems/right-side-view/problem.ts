import { defineProblem, int, list, tree } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "right-side-view",
  title: "Right Side View",
  entry: "rightSideView",
  doc: "The value of the rightmost node of each level, from the top down.",
  input: { root: tree(int(-100, 100), [0, 100]) },
  output: list(int()),
  javaLists: ["return"],
  time: { accepted: "O(n)", steps: ({ root }) => root.length },
});
