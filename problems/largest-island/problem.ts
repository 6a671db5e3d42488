import { defineProblem, grid, int, size } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "largest-island",
  title: "Largest Island",
  entry: "maxAreaOfIsland",
  doc: "The number of cells in the largest group of 1s that are joined by their sides, or 0.",
  input: { grid: grid(int(0, 1), size(1, 50), size(1, 50)) },
  output: int(),
  time: { accepted: "O(rows × columns)", steps: ({ grid }) => grid.length * grid[0].length },
});
