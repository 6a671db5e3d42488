import { defineProblem, int, list } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "most-water",
  title: "Most Water",
  entry: "maxArea",
  doc: "The largest distance between two posts times the height of the shorter one.",
  input: { height: list(int(0, 10_000), [2, 100_000]) },
  output: int(),
  time: { accepted: "O(n)", steps: ({ height }) => height.length },
});
