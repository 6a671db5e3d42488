import { defineProblem, int, list } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "largest-rectangle",
  title: "Largest Rectangle",
  entry: "largestRectangleArea",
  doc: "The area of the largest rectangle that fits under neighbouring bars of these heights.",
  input: { heights: list(int(0, 10_000), [1, 100_000]) },
  output: int(),
  time: { accepted: "O(n log n)", followUp: "O(n)", steps: ({ heights }) => heights.length },
});
