import { defineProblem, int, LOWERCASE, word } from "@shared/authoring/schema.ts";

export const PRINTABLE = LOWERCASE + LOWERCASE.toUpperCase() +
  "0123456789 !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";

export const problem = defineProblem({
  id: "longest-unique",
  title: "Longest Unique Stretch",
  entry: "lengthOfLongestSubstring",
  doc: "The length of the longest substring in which no character comes twice.",
  input: { s: word(PRINTABLE, [0, 50_000]) },
  output: int(),
  time: { accepted: "O(n)", steps: ({ s }) => s.length },
});
