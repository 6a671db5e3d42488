import { defineProblem, int, linkedList, size } from "@shared/authoring/schema.ts";

const wagons = size(1, 30);

export const problem = defineProblem({
  id: "remove-nth",
  title: "Remove from the End",
  entry: "removeNthFromEnd",
  doc: "The head of the list, without the node that is `n`th from its end.",
  input: { head: linkedList(int(0, 100), wagons), n: int(1, wagons) },
  output: linkedList(int()),
  time: { accepted: "O(L)", steps: ({ head }) => head.length },
});
