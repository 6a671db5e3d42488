import { defineProblem, int, LOWERCASE, word } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "count-palindromes",
  title: "Count the Palindromes",
  entry: "countSubstrings",
  doc: "How many substrings, counted by their place, read the same in both directions.",
  input: { s: word(LOWERCASE, [1, 1000]) },
  output: int(),
  time: { accepted: "O(n²)", steps: ({ s }) => s.length ** 2 },
});
