import { copyOf, defineProblem, int, randomList } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "copy-random-list",
  title: "Copy a Random List",
  entry: "copyRandomList",
  doc: "A copy of the list, with its `random` pointers, that shares no node with it.",
  input: { head: randomList(int(-10_000, 10_000), [0, 1000]) },
  output: copyOf("head"),
  time: { accepted: "O(n)", steps: ({ head }) => head.length },
});
