import { defineProblem, grid, int, size } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "rotting-oranges",
  title: "Rotting Oranges",
  entry: "orangesRotting",
  doc: "The minutes until the rot (2) has reached every fresh orange (1), or -1 if it never does.",
  input: { grid: grid(int(0, 2), size(1, 10), size(1, 10)) },
  output: int(),
  time: { accepted: "O(rows × columns)", steps: ({ grid }) => grid.length * grid[0].length },
});
