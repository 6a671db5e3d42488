import { defineProblem, int, list } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "robber-circle",
  title: "Robber in a Circle",
  entry: "rob",
  doc: "The largest sum of numbers of which no two are neighbours. The last is next to the first.",
  input: { nums: list(int(0, 1000), [1, 100]) },
  output: int(),
  time: { accepted: "O(n)", steps: ({ nums }) => nums.length },
});
