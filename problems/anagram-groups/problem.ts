import { defineProblem, list, LOWERCASE, unordered, word } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "anagram-groups",
  title: "Anagram Groups",
  entry: "groupAnagrams",
  doc: "The words, in groups of anagrams. Any order will do, within a group too.",
  input: { strs: list(word(LOWERCASE, [0, 100]), [1, 10_000]) },
  output: unordered(list(list(word())), 2),
  javaLists: ["return"],
  time: { accepted: "O(n log n)", followUp: "O(n)", steps: ({ strs }) => strs.join().length },
});
