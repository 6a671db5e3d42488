import { defineProblem, list, LOWERCASE, unordered, word } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "palindrome-partitions",
  title: "Palindrome Partitions",
  entry: "partition",
  doc: "Every way to cut `s` into palindromes, in any order.",
  input: { s: word(LOWERCASE, [1, 16]) },
  output: unordered(list(list(word(LOWERCASE, [1, 16])))),
  javaLists: ["return"],
  time: { accepted: "O(n × 2^n)", steps: ({ s }) => s.length * 2 ** s.length },
});
