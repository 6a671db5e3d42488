import { defineProblem, int, LOWERCASE, word } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "edit-distance",
  title: "Edit Distance",
  entry: "minDistance",
  doc: "The fewest letters to add, remove or replace, to turn `word1` into `word2`.",
  input: { word1: word(LOWERCASE, [0, 500]), word2: word(LOWERCASE, [0, 500]) },
  output: int(),
  time: {
    accepted: "O(m × n)",
    steps: ({ word1, word2 }) => (word1.length + 1) * (word2.length + 1),
  },
});
