class Solution:
    """In order of their starts, if any two intervals overlap then two neighbours do. O(n log n)
    time.
    """

    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        intervals.sort()
        return all(intervals[i - 1][1] <= intervals[i][0] for i in range(1, len(intervals)))
