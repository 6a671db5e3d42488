import { defineProblem, int } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "stairs",
  title: "Stairs",
  entry: "climbStairs",
  doc: "How many sequences of hops, each of one step or two, go up exactly `n` steps.",
  input: { n: int(1, 45) },
  output: int(),
  time: { accepted: "O(n)", steps: ({ n }) => n },
});
