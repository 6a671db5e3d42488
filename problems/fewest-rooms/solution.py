import heapq


class Solution:
    """Take the intervals by start. A min-heap holds the end time of each room, and a room is added
    only if even the earliest is too late. O(n log n) time, O(n) space.
    """

    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        ends: list[int] = []
        for start, end in sorted(intervals):
            if ends and ends[0] <= start:
                heapq.heappop(ends)
            heapq.heappush(ends, end)
        return len(ends)
