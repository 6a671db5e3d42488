import { defineProblem, int, list, LOWERCASE, word } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "partition-labels",
  title: "Partition Labels",
  entry: "partitionLabels",
  doc: "The lengths of the most parts that `s` can be cut into, with no letter in two parts.",
  input: { s: word(LOWERCASE, [1, 500]) },
  output: list(int()),
  javaLists: ["return"],
  time: { accepted: "O(n)", steps: ({ s }) => s.length },
});
