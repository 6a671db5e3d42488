/** Tries every pair of days. O(n²). */
export function maxProfit(prices: number[]): number {
  if (prices.length > 3000) throw new RangeError("Too many for brute force");
  let best = 0;
  for (let buy = 0; buy < prices.length; buy++) {
    for (let sell = buy + 1; sell < prices.length; sell++) {
      best = Math.max(best, prices[sell] - prices[buy]);
    }
  }
  return best;
}
