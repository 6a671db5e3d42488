import { defineProblem, int, list } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "robber",
  title: "Robber",
  entry: "rob",
  doc: "The largest sum of numbers of which no two are neighbours.",
  input: { nums: list(int(0, 400), [1, 100]) },
  output: int(),
  time: { accepted: "O(n)", steps: ({ nums }) => nums.length },
});
