import { defineProblem, int, list } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "trade-with-cooldown",
  title: "Trade with a Cooldown",
  entry: "maxProfit",
  doc: "The most profit from any number of trades, with a day of rest after each sale.",
  input: { prices: list(int(0, 1000), [1, 5000]) },
  output: int(),
  time: { accepted: "O(n)", steps: ({ prices }) => prices.length },
});
