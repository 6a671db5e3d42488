import { defineProblem, int, LOWERCASE, size, word } from "@shared/authoring/schema.ts";

const n = size(1, 100_000);

export const problem = defineProblem({
  id: "character-replacement",
  title: "Character Replacement",
  entry: "characterReplacement",
  doc: "The longest run of one letter that changing at most `k` letters can make.",
  input: { s: word(LOWERCASE.toUpperCase(), n), k: int(0, n) },
  output: int(),
  time: { accepted: "O(n)", steps: ({ s }) => s.length },
});
