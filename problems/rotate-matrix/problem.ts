import { defineProblem, grid, inPlace, int, size } from "@shared/authoring/schema.ts";

const side = size(1, 20);

export const problem = defineProblem({
  id: "rotate-matrix",
  title: "Rotate a Matrix",
  entry: "rotate",
  doc: "Turns `matrix` itself a quarter turn clockwise.",
  input: { matrix: grid(int(-1000, 1000), side, side) },
  output: inPlace("matrix"),
  time: { accepted: "O(rows × columns)", steps: ({ matrix }) => matrix.length * matrix[0].length },
});
