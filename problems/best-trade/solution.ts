/** The best sale on any day was bought at the lowest price so far. O(n) time, O(1) space. */
export function maxProfit(prices: number[]): number {
  let cheapest = prices[0], best = 0;
  for (const price of prices) {
    cheapest = Math.min(cheapest, price);
    best = Math.max(best, price - cheapest);
  }
  return best;
}
