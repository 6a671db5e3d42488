class Solution:
    """The best sale on any day was bought at the lowest price so far. O(n) time, O(1) space."""

    def maxProfit(self, prices: list[int]) -> int:
        cheapest, best = prices[0], 0
        for price in prices:
            cheapest = min(cheapest, price)
            best = max(best, price - cheapest)
        return best
