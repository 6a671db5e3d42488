import { defineProblem, int, list } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "best-trade",
  title: "Best Trade",
  entry: "maxProfit",
  doc: "The largest gain from buying on one day and selling on a later one, or 0.",
  input: { prices: list(int(0, 10_000), [1, 100_000]) },
  output: int(),
  time: { accepted: "O(n)", steps: ({ prices }) => prices.length },
});
