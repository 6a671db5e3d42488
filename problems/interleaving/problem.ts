import { bool, defineProblem, LOWERCASE, word } from "@shared/authoring/schema.ts";

const part = word(LOWERCASE, [0, 100]);

export const problem = defineProblem({
  id: "interleaving",
  title: "Interleaving Strings",
  entry: "isInterleave",
  doc: "Whether `s3` is a mix of all the letters of `s1` and `s2` that keeps the order of each.",
  input: { s1: part, s2: part, s3: word(LOWERCASE, [0, 200]) },
  output: bool(),
  time: { accepted: "O(m × n)", steps: ({ s1, s2 }) => (s1.length + 1) * (s2.length + 1) },
});
