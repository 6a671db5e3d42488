import { bool, defineProblem, LOWERCASE, word } from "@shared/authoring/schema.ts";

const text = word(LOWERCASE, [1, 100_000]);

export const problem = defineProblem({
  id: "ransom-note",
  title: "Ransom Note",
  entry: "canConstruct",
  doc: "Whether `ransomNote` can be spelt with the letters of `magazine`, each used at most once.",
  input: { ransomNote: text, magazine: text },
  output: bool(),
  time: {
    accepted: "O(m + n)",
    steps: ({ ransomNote, magazine }) => ransomNote.length + magazine.length,
  },
});
