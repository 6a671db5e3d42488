import heapq


class Solution:
    # Sweep the queries in rising order. A heap by size holds the intervals that have started, and
    # one that has ended is dropped when it comes to the top. O(n log n) time, O(n) space.
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        upcoming = sorted(intervals, key=lambda interval: -interval[0])
        heap: list[tuple[int, int]] = []
        answers = {}
        for query in sorted(queries):
            while upcoming and upcoming[-1][0] <= query:
                left, right = upcoming.pop()
                heapq.heappush(heap, (right - left + 1, right))
            while heap and heap[0][1] < query:
                heapq.heappop(heap)
            answers[query] = heap[0][0] if heap else -1
        return [answers[query] for query in queries]
