import { bool, defineProblem, word } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "brackets",
  title: "Brackets",
  entry: "isValid",
  doc: "Whether every bracket is closed by one of its own kind, inner ones first.",
  input: { s: word("()[]{}", [1, 10_000]) },
  output: bool(),
  time: { accepted: "O(n)", steps: ({ s }) => s.length },
});
