import { defineProblem, grid, inPlace, oneOf, size } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "surrounded-regions",
  title: "Surrounded Regions",
  entry: "solve",
  doc: 'Turns into "X", in `board` itself, every region of "O" that does not reach the border.',
  input: { board: grid(oneOf("X", "O"), size(1, 200), size(1, 200)) },
  output: inPlace("board"),
  time: { accepted: "O(rows × columns)", steps: ({ board }) => board.length * board[0].length },
});
