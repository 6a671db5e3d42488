import { defineProblem, int, list, LOWERCASE, unordered, word } from "@shared/authoring/schema.ts";

const text = word(LOWERCASE, [1, 30_000]);

export const problem = defineProblem({
  id: "find-anagrams",
  title: "Find All Anagrams",
  entry: "findAnagrams",
  doc: "The start index of every substring of `s` that is an anagram of `p`, in any order.",
  input: { s: text, p: text },
  output: unordered(list(int())),
  javaLists: ["return"],
  time: { accepted: "O(m + n)", steps: ({ s, p }) => s.length + p.length },
});
