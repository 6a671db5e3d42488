import { bool, defineProblem, grid, oneOf } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "valid-sudoku",
  title: "Valid Sudoku",
  entry: "isValidSudoku",
  doc: "Whether no digit occurs twice in a row, a column or a 3 × 3 box. An empty cell is a dot.",
  input: { board: grid(oneOf(...".123456789"), 9, 9) },
  output: bool(),
  time: { accepted: "O(1)", steps: () => 81 },
});
