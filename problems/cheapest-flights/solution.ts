/**
 * Bellman–Ford, for k + 1 rounds. A round reads only the prices of the round before, so it adds at
 * most one flight to a trip. O(k × (n + E)) time, O(n) space.
 */
export function findCheapestPrice(
  n: number,
  flights: number[][],
  src: number,
  dst: number,
  k: number,
): number {
  const prices = new Array<number>(n).fill(Infinity);
  prices[src] = 0;
  for (let stops = 0; stops <= k; stops++) {
    const before = [...prices];
    for (const [from, to, price] of flights) {
      prices[to] = Math.min(prices[to], before[from] + price);
    }
  }
  return prices[dst] === Infinity ? -1 : prices[dst];
}
