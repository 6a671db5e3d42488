import { defineProblem, grid, int, size } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "least-effort",
  title: "Least Effort",
  entry: "minimumEffortPath",
  doc: "The least that the steepest step can be, on a route from the top left to the bottom right.",
  input: { heights: grid(int(1, 1_000_000), size(1, 100), size(1, 100)) },
  output: int(),
  time: { accepted: "O(n log n)", steps: ({ heights }) => heights.length * heights[0].length },
});
