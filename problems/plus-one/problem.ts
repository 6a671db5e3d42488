import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import { noLeadingZero } from "@shared/authoring/promises.ts";

export const problem = defineProblem({
  id: "plus-one",
  title: "Plus One",
  entry: "plusOne",
  doc: "The digits of the number that is 1 more than the one with these digits.",
  input: { digits: noLeadingZero(list(int(0, 9), [1, 100])) },
  output: list(int()),
  time: { accepted: "O(n)", steps: ({ digits }) => digits.length },
});
