import { defineProblem, list, LOWERCASE, unordered, word } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "phone-letters",
  title: "Phone Letters",
  entry: "letterCombinations",
  doc: "Every string that `digits` can spell on a phone's keypad, in any order.",
  input: { digits: word("23456789", [1, 4]) },
  output: unordered(list(word(LOWERCASE, [1, 4]))),
  javaLists: ["return"],
  time: { accepted: "O(n × 4^n)", steps: ({ digits }) => digits.length * 4 ** digits.length },
});
