import { bool, defineProblem, int } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "happy-number",
  title: "Happy Number",
  entry: "isHappy",
  doc: "Whether replacing `n` with the sum of its digits' squares, again and again, reaches 1.",
  input: { n: int(1, 2 ** 31 - 1) },
  output: bool(),
  time: { accepted: "O(log n)", steps: () => 1 },
});
