import { bool, defineProblem, grid, int, size } from "@shared/authoring/schema.ts";
import { sortedRowByRow } from "@shared/authoring/promises.ts";

const value = int(-10_000, 10_000);

export const problem = defineProblem({
  id: "search-matrix",
  title: "Search a Matrix",
  entry: "searchMatrix",
  doc: "Whether `target` is in a matrix that is sorted row after row. Take O(log(m·n)) time.",
  input: { matrix: sortedRowByRow(grid(value, size(1, 100), size(1, 100))), target: value },
  output: bool(),
  time: { accepted: "O(log(m·n))", steps: () => 1 },
});
