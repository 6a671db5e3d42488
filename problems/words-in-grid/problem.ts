import {
  defineProblem,
  grid,
  list,
  LOWERCASE,
  oneOf,
  size,
  unordered,
  word,
} from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "words-in-grid",
  title: "Words in a Grid",
  entry: "findWords",
  doc: "The words, in any order, that can be traced through cells that share a side, none twice.",
  input: {
    board: grid(oneOf(...LOWERCASE), size(1, 12), size(1, 12)),
    words: list(word(LOWERCASE, [1, 10]), [1, 30_000], { distinct: true }),
  },
  output: unordered(list(word())),
  javaLists: ["return"],
  time: {
    accepted: "O(C × 3^L + w)",
    // With L at most 10, the cells and the words are what can grow.
    // A larger board also makes a larger trie, whose nodes are slower to allocate.
    steps: ({ board, words }) =>
      board.flat().length + words.join().length * Math.sqrt(board.length),
  },
});
