import { defineProblem, int, list } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "cheapest-stairs",
  title: "Cheapest Stairs",
  entry: "minCostClimbingStairs",
  doc:
    "The least cost of climbing past the last step, from step 0 or 1, one or two steps at a time.",
  input: { cost: list(int(0, 999), [2, 1000]) },
  output: int(),
  time: { accepted: "O(n)", steps: ({ cost }) => cost.length },
});
