import { defineProblem, grid, int, list, size, unordered } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "two-oceans",
  title: "Two Oceans",
  entry: "pacificAtlantic",
  doc:
    "Each `[row, column]` from which water reaches both the top or left, and the bottom or right.",
  input: { heights: grid(int(0, 100_000), size(1, 200), size(1, 200)) },
  javaLists: ["return"],
  output: unordered(list(list(int(), 2))),
  time: {
    accepted: "O(rows × columns)",
    steps: ({ heights }) => heights.length * heights[0].length,
  },
});
