class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        # A step is reached from the cheaper of the two below it. O(n) time.
        two_below = one_below = 0
        for price in cost:
            two_below, one_below = one_below, price + min(two_below, one_below)
        return min(two_below, one_below)
