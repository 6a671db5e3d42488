import { defineProblem, int, list } from "@shared/authoring/schema.ts";

// PLACEHOLDER: Declare your problem's input and output
export const problem = defineProblem({
  id: "template-id",
  title: "Largest Number",
  entry: "largest",
  doc: "The largest of the numbers.",
  input: { numbers: list(int(-1000, 1000), [1, 100]) },
  output: int(),
  time: { accepted: "O(n)", steps: ({ numbers }) => numbers.length },
});
