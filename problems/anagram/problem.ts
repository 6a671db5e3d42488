import { bool, defineProblem, LOWERCASE, word } from "@shared/authoring/schema.ts";

const letters = word(LOWERCASE, [1, 50_000]);

export const problem = defineProblem({
  id: "anagram",
  title: "Anagram",
  entry: "isAnagram",
  doc: "Whether `t` has the same letters as `s`, each just as often.",
  input: { s: letters, t: letters },
  output: bool(),
  time: { accepted: "O(n log n)", followUp: "O(n)", steps: ({ s, t }) => s.length + t.length },
});
