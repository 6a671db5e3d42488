class Solution:
    """A higher speed never takes longer, so binary search for the first speed that is in time. The
    answer stays between `low` and `high`. O(n log m) time for a largest pile m, O(1) space.
    """

    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        low, high = 1, max(piles)
        while low < high:
            speed = (low + high) // 2
            hours = sum((pile + speed - 1) // speed for pile in piles)
            if hours <= h:
                high = speed
            else:
                low = speed + 1
        return low
