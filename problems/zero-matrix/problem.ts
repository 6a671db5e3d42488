import { defineProblem, grid, inPlace, int, size } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "zero-matrix",
  title: "Zero Rows and Columns",
  entry: "setZeroes",
  doc: "Sets to 0, in `matrix` itself, every row and column that had a 0.",
  input: { matrix: grid(int(-(2 ** 31), 2 ** 31 - 1), size(1, 200), size(1, 200)) },
  output: inPlace("matrix"),
  time: { accepted: "O(rows × columns)", steps: ({ matrix }) => matrix.length * matrix[0].length },
});
