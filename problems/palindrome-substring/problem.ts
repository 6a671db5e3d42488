import { defineProblem, LOWERCASE, word } from "@shared/authoring/schema.ts";

const BEADS = LOWERCASE + LOWERCASE.toUpperCase() + "0123456789";

export const problem = defineProblem({
  id: "palindrome-substring",
  title: "Longest Palindrome Inside",
  entry: "longestPalindrome",
  doc: "A longest substring that reads the same in both directions.",
  input: { s: word(BEADS, [1, 1000]) },
  output: word(BEADS),
  check({ s }, expected, piece): string | undefined {
    if (!s.includes(piece)) return "That is not a stretch of the string";
    if (piece !== [...piece].reverse().join("")) return "That does not read the same backwards";
    if (piece.length < expected.length) return `There is one of length ${expected.length}`;
  },
  time: { accepted: "O(n²)", steps: ({ s }) => s.length ** 2 },
});
