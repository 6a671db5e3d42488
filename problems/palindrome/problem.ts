import { bool, defineProblem, LOWERCASE, word } from "@shared/authoring/schema.ts";

const PRINTABLE = LOWERCASE + LOWERCASE.toUpperCase() +
  "0123456789 !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";

export const problem = defineProblem({
  id: "palindrome",
  title: "Palindrome",
  entry: "isPalindrome",
  doc: "Whether the letters and digits of `s` read the same both ways, whatever their case.",
  input: { s: word(PRINTABLE, [1, 200_000]) },
  output: bool(),
  time: { accepted: "O(n)", steps: ({ s }) => s.length },
});
