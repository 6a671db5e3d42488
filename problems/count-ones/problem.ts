import { defineProblem, int } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "count-ones",
  title: "Count the Ones",
  entry: "hammingWeight",
  doc: "How many ones `n` has in binary.",
  input: { n: int(1, 2 ** 31 - 1) },
  output: int(),
  time: { accepted: "O(log n)", steps: () => 1 },
});
