// Bellman-Ford, for k + 1 rounds. A round reads only the prices of the round before, so it adds at
// most one flight to a trip. O(k × (n + E)) time, O(n) space.
class Solution {
    private static final int UNREACHED = Integer.MAX_VALUE / 2; // Leaves room to add a price.

    public int findCheapestPrice(int n, int[][] flights, int src, int dst, int k) {
        int[] prices = new int[n];
        Arrays.fill(prices, UNREACHED);
        prices[src] = 0;
        for (int stops = 0; stops <= k; stops++) {
            int[] before = prices.clone();
            for (int[] flight : flights) {
                int from = flight[0], to = flight[1], price = flight[2];
                prices[to] = Math.min(prices[to], before[from] + price);
            }
        }
        return prices[dst] == UNREACHED ? -1 : prices[dst];
    }
}
