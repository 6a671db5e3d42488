import { defineProblem, int, size } from "@shared/authoring/schema.ts";
import { postfix } from "@shared/authoring/promises.ts";

export const problem = defineProblem({
  id: "reverse-polish",
  title: "Reverse Polish",
  entry: "evalRPN",
  doc: "The value of an expression in reverse Polish notation. Division rounds towards zero.",
  input: { tokens: postfix(int(-200, 200), size(1, 9999)) },
  output: int(),
  time: { accepted: "O(n)", steps: ({ tokens }) => tokens.length },
});
