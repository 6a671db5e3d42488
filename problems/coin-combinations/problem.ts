import { defineProblem, int, list } from "@shared/authoring/schema.ts";

const MOST = 2 ** 31 - 1;

/** For each amount up to this one. Large counts are rounded, which leaves them large. */
function waysUpTo(amount: number, coins: number[]): Float64Array {
  const ways = new Float64Array(amount + 1).fill(1, 0, 1);
  for (const coin of coins) {
    for (let sum = coin; sum <= amount; sum++) ways[sum] += ways[sum - coin];
  }
  return ways;
}

export const problem = defineProblem({
  id: "coin-combinations",
  title: "Coin Combinations",
  entry: "change",
  doc: "How many combinations of coins add up to `amount`. Each value may be used again and again.",
  input: { amount: int(0, 5000), coins: list(int(1, 5000), [1, 300], { distinct: true }) },
  where: ({ amount, coins }) => waysUpTo(amount, coins)[amount] <= MOST,
  promise: "the answer fits a signed 32-bit integer",
  repair: ({ amount, coins }) => ({
    amount: waysUpTo(amount, coins).findLastIndex((ways) => ways <= MOST),
    coins,
  }),
  output: int(),
  time: { accepted: "O(amount × n)", steps: ({ amount, coins }) => (amount + 1) * coins.length },
});
