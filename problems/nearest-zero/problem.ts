import { calc, defineProblem, grid, int, list, size } from "@shared/authoring/schema.ts";
import { occurring } from "@shared/authoring/promises.ts";

const rows = size(1, 10_000), cols = size(1, calc([rows], (count) => 10_000 / count));

export const problem = defineProblem({
  id: "nearest-zero",
  title: "Nearest Zero",
  entry: "updateMatrix",
  doc: "For each cell, the number of steps up, down, left and right to the nearest 0.",
  input: { mat: occurring(grid(int(0, 1), rows, cols), [0], [1, Infinity]) },
  output: list(list(int())),
  time: { accepted: "O(rows × columns)", steps: ({ mat }) => mat.length * mat[0].length },
});
