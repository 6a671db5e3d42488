/** Keeps the best balance for each way to end a day: holding, just sold, or free. O(n) time. */
export function maxProfit(prices: number[]): number {
  let holding = -Infinity, sold = 0, free = 0;
  for (const price of prices) {
    const selling = holding + price;
    holding = Math.max(holding, free - price);
    free = Math.max(free, sold);
    sold = selling;
  }
  return Math.max(free, sold);
}
