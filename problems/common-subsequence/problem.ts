import { defineProblem, int, LOWERCASE, word } from "@shared/authoring/schema.ts";

const text = word(LOWERCASE, [1, 1000]);

export const problem = defineProblem({
  id: "common-subsequence",
  title: "Longest Common Subsequence",
  entry: "longestCommonSubsequence",
  doc: "The length of the longest string that is a subsequence of both.",
  input: { text1: text, text2: text },
  output: int(),
  time: { accepted: "O(m × n)", steps: ({ text1, text2 }) => text1.length * text2.length },
});
