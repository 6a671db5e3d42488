import { defineProblem, inPlace, int, linkedList } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "fold-list",
  title: "Fold a List",
  entry: "reorderList",
  doc: "Relinks the list in place: first node, last, second, second last, and so on.",
  input: { head: linkedList(int(1, 1000), [1, 50_000]) },
  output: inPlace("head"),
  time: { accepted: "O(n)", steps: ({ head }) => head.length },
});
