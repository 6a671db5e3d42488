import { bool, defineProblem, word } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "star-brackets",
  title: "Brackets with Stars",
  entry: "checkValidString",
  doc: "Whether the brackets can match, if each `*` stands for `(`, `)` or nothing.",
  input: { s: word("()*", [1, 100]) },
  output: bool(),
  time: { accepted: "O(n²)", followUp: "O(n)", steps: ({ s }) => s.length ** 2 },
});
