import { defineProblem, word } from "@shared/authoring/schema.ts";
import { noLeadingZero } from "@shared/authoring/promises.ts";

const bits = noLeadingZero(word("01", [1, 10_000]));

export const problem = defineProblem({
  id: "add-binary",
  title: "Add Binary",
  entry: "addBinary",
  doc: "The sum of two binary numbers, as a binary number.",
  input: { a: bits, b: bits },
  output: word("01", [1, 10_001]),
  time: { accepted: "O(m + n)", steps: ({ a, b }) => a.length + b.length },
});
