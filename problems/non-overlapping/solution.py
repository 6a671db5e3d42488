import math


class Solution:
    """Of the intervals that still fit, keep the one that ends first: no other leaves more room for
    the rest. O(n log n) time.
    """

    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        prev_end = -math.inf
        removed = 0
        for start, end in sorted(intervals, key=lambda interval: interval[1]):
            if start >= prev_end:
                prev_end = end
            else:
                removed += 1
        return removed
