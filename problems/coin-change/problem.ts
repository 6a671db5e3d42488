import { defineProblem, int, list } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "coin-change",
  title: "Coin Change",
  entry: "coinChange",
  doc: "The fewest coins that add up to `amount`, or -1. Each value may be used again and again.",
  input: { coins: list(int(1, 2 ** 31 - 1), [1, 12]), amount: int(0, 10_000) },
  where: ({ coins }) => new Set(coins).size === coins.length,
  promise: "the values are all different",
  repair: ({ coins, amount }) => ({ coins: [...new Set(coins)], amount }),
  output: int(),
  time: {
    accepted: "O(amount × coins)",
    steps: ({ coins, amount }) => coins.length * (amount + 1),
  },
});
