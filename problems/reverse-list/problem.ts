import { defineProblem, int, linkedList } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "reverse-list",
  title: "Reverse a List",
  entry: "reverseList",
  doc: "The head of the same list, with its last node first.",
  input: { head: linkedList(int(-5000, 5000), [0, 5000]) },
  output: linkedList(int()),
  time: { accepted: "O(n)", steps: ({ head }) => head.length },
});
