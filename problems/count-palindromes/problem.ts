import { defineProblem, int, LOWERCASE, word } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "count-palindromes",
  title: "Count the Palindromes",
  entry: "countSubstrings",
  doc: "How many substrings, counted by their place, read the same in both directions.",
  input: { s: word(LOWERCASE, [1, 1000]) },
  output: int(),
  // A fast machine can reverse every stretch within the usual 2 s.
  moduleLimitMs: 750,
});
