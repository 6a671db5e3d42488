class Solution:
    """An interval lies wholly before the new one, lies wholly after it, or merges into it. O(n)
    time and space.
    """

    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        before, after = [], []
        low, high = newInterval
        for start, end in intervals:
            if end < low:
                before.append([start, end])
            elif start > high:
                after.append([start, end])
            else:
                low, high = min(low, start), max(high, end)
        return [*before, [low, high], *after]
