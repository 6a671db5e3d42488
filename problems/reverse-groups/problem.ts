import { defineProblem, int, linkedList, size } from "@shared/authoring/schema.ts";

const n = size(1, 5000);

export const problem = defineProblem({
  id: "reverse-groups",
  title: "Reverse in Groups",
  entry: "reverseKGroup",
  doc: "Reverses each full group of `k` nodes, and returns the new head.",
  input: { head: linkedList(int(0, 1000), n), k: int(1, n) },
  output: linkedList(int()),
  time: { accepted: "O(n)", steps: ({ head }) => head.length },
});
