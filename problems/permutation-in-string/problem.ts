import { bool, defineProblem, LOWERCASE, word } from "@shared/authoring/schema.ts";

const text = word(LOWERCASE, [1, 10_000]);

export const problem = defineProblem({
  id: "permutation-in-string",
  title: "Permutation in a String",
  entry: "checkInclusion",
  doc: "Whether some substring of `s2` is a rearrangement of `s1`.",
  input: { s1: text, s2: text },
  output: bool(),
  time: { accepted: "O(m + n)", steps: ({ s1, s2 }) => s1.length + s2.length },
});
