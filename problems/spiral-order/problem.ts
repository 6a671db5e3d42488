import { defineProblem, grid, int, list, size } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "spiral-order",
  title: "Spiral Order",
  entry: "spiralOrder",
  doc: "The values of `matrix` in a clockwise spiral from its top left corner.",
  input: { matrix: grid(int(-100, 100), size(1, 10), size(1, 10)) },
  output: list(int()),
  javaLists: ["return"],
  time: { accepted: "O(rows × columns)", steps: ({ matrix }) => matrix.length * matrix[0].length },
});
