import { defineProblem, int, linkedList } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "middle-node",
  title: "Middle Node",
  entry: "middleNode",
  doc: "The middle node of the list, or the second of the two middle nodes.",
  input: { head: linkedList(int(1, 100), [1, 100]) },
  output: linkedList(int()),
  time: { accepted: "O(n)", steps: ({ head }) => head.length },
});
