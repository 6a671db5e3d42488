class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        # Keeps the best balance for each way to end a day: holding, just sold, or free. O(n) time.
        holding, sold, free = -prices[0], 0, 0
        for price in prices[1:]:
            holding, sold, free = max(holding, free - price), holding + price, max(free, sold)
        return max(free, sold)
