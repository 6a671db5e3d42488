import { bool, defineProblem, LOWERCASE, word } from "@shared/authoring/schema.ts";
import { regexPattern } from "@shared/authoring/promises.ts";

export const problem = defineProblem({
  id: "regex-match",
  title: "Regular Expression Match",
  entry: "isMatch",
  doc: "Whether `p` matches all of `s`. A `.` is any letter, and a `*` repeats what is before it.",
  input: { s: word(LOWERCASE, [1, 20]), p: regexPattern(word(`${LOWERCASE}.*`, [1, 20])) },
  output: bool(),
  time: { accepted: "O(m × n)", steps: ({ s, p }) => (s.length + 1) * (p.length + 1) },
});
