import { defineProblem, int, list, unordered, word } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "generate-brackets",
  title: "Generate Brackets",
  entry: "generateParenthesis",
  doc: "Every string of `n` pairs of round brackets that match, in any order.",
  input: { n: int(1, 8) },
  output: unordered(list(word("()", [2, 16]))),
  javaLists: ["return"],
  time: { accepted: "O(n·4ⁿ)", followUp: "O(4ⁿ / √n)", steps: ({ n }) => n * 4 ** n },
});
