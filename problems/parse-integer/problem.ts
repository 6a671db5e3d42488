import { defineProblem, int, LOWERCASE, word } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "parse-integer",
  title: "Parse an Integer",
  entry: "myAtoi",
  doc: "The integer at the start of `s`, after any spaces, clamped to 32 bits. 0 if there is none.",
  input: { s: word("1234567890 +-." + LOWERCASE + LOWERCASE.toUpperCase(), [0, 200]) },
  output: int(),
  time: { accepted: "O(n)", steps: ({ s }) => s.length + 1 },
});
