import { defineProblem, word } from "@shared/authoring/schema.ts";
import { noLeadingZero } from "@shared/authoring/promises.ts";

const number = noLeadingZero(word("0123456789", [1, 200]));

export const problem = defineProblem({
  id: "multiply-strings",
  title: "Multiply Strings",
  entry: "multiply",
  doc: "The product of two whole numbers, all written as strings of digits.",
  input: { num1: number, num2: number },
  output: word("0123456789", [1, 400]),
  time: {
    accepted: "O(m·n)",
    steps: ({ num1, num2 }) => num1.length * num2.length + num1.length + num2.length,
  },
});
