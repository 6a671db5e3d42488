class Solution {
    // Keeps the best balance for each way to end a day: holding, just sold, or free. O(n) time.
    public int maxProfit(int[] prices) {
        int holding = -prices[0], sold = 0, free = 0;
        for (int price : prices) {
            int selling = holding + price;
            holding = Math.max(holding, free - price);
            free = Math.max(free, sold);
            sold = selling;
        }
        return Math.max(free, sold);
    }
}
