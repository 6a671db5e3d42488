import { defineProblem, int, list } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "trapping-rain",
  title: "Trapping Rain",
  entry: "trap",
  doc: "How many unit squares of water stay between bars of these heights.",
  input: { height: list(int(0, 100_000), [1, 20_000]) },
  output: int(),
  time: { accepted: "O(n)", steps: ({ height }) => height.length },
});
