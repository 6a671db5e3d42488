import { calc, defineProblem, grid, int, size } from "@shared/authoring/schema.ts";
import { distinctCells } from "@shared/authoring/promises.ts";

const n = size(1, 50), height = int(0, calc([n], (side) => side * side - 1));

export const problem = defineProblem({
  id: "rising-water",
  title: "Rising Water",
  entry: "swimInWater",
  doc: "The least that the highest cell can be, on a way from the top left to the bottom right.",
  input: { grid: distinctCells(grid(height, n, n)) },
  output: int(),
  time: { accepted: "O(n² log n)", steps: ({ grid }) => grid.length ** 2 },
});
