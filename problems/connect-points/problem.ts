import { defineProblem, int, list } from "@shared/authoring/schema.ts";

const point = list(int(-1_000_000, 1_000_000), 2);

export const problem = defineProblem({
  id: "connect-points",
  title: "Connect the Points",
  entry: "minCostConnectPoints",
  doc: "The least cost of links that connect all the points. A link costs its Manhattan length.",
  input: { points: list(point, [1, 1000], { distinct: true }) },
  output: int(),
  time: { accepted: "O(n² log n)", followUp: "O(n²)", steps: ({ points }) => points.length ** 2 },
});
