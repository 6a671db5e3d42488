import { defineProblem, int, LOWERCASE, word } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "longest-palindrome",
  title: "Longest Palindrome",
  entry: "longestPalindrome",
  doc: "The length of the longest palindrome that can be built from the letters of `s`.",
  input: { s: word(LOWERCASE + LOWERCASE.toUpperCase(), [1, 2000]) },
  output: int(),
  time: { accepted: "O(n)", steps: ({ s }) => s.length },
});
