import { defineProblem, int, size, word } from "@shared/authoring/schema.ts";
import { infix } from "@shared/authoring/promises.ts";

export const problem = defineProblem({
  id: "calculator",
  title: "Calculator",
  entry: "calculate",
  doc: "The value of an expression of whole numbers, `+`, `-`, brackets and spaces.",
  input: { s: infix(word("1234567890+-() ", size(1, 300_000)), { unaryMinus: true }) },
  output: int(),
  time: { accepted: "O(n)", steps: ({ s }) => s.length },
});
