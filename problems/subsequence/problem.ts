import { bool, defineProblem, LOWERCASE, word } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "subsequence",
  title: "Subsequence",
  entry: "isSubsequence",
  doc: "Whether crossing out some letters of `t`, or none, can leave `s`.",
  input: { s: word(LOWERCASE, [0, 100]), t: word(LOWERCASE, [0, 10_000]) },
  output: bool(),
  time: { accepted: "O(m + n)", steps: ({ s, t }) => s.length + t.length },
});
