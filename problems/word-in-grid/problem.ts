import {
  bool,
  defineProblem,
  grid,
  LOWERCASE,
  oneOf,
  size,
  word,
} from "@shared/authoring/schema.ts";

const BOTH_CASES = LOWERCASE + LOWERCASE.toUpperCase();

export const problem = defineProblem({
  id: "word-in-grid",
  title: "Word in a Grid",
  entry: "exist",
  doc: "Whether `word` can be traced through cells that share a side, with none used twice.",
  input: {
    board: grid(oneOf(...BOTH_CASES), size(1, 6), size(1, 6)),
    word: word(BOTH_CASES, [1, 15]),
  },
  output: bool(),
  time: {
    accepted: "O(C × 3^L)",
    steps: ({ board, word }) => board.flat().length * 3 ** word.length,
  },
});
