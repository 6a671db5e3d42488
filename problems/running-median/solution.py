import heapq


class MedianFinder:
    """A max-heap holds the lower half, and a min-heap the upper. `lower` has as many numbers, or
    one more, so the median is at the tops. Adding takes O(log n) time, and asking O(1).
    """

    def __init__(self) -> None:
        self.lower: list[int] = []  # Negated, since heapq is a min-heap.
        self.upper: list[int] = []

    def addNum(self, num: int) -> None:
        heapq.heappush(self.upper, -heapq.heappushpop(self.lower, -num))
        if len(self.upper) > len(self.lower):
            heapq.heappush(self.lower, -heapq.heappop(self.upper))

    def findMedian(self) -> float:
        if len(self.lower) > len(self.upper):
            return -self.lower[0]
        return (-self.lower[0] + self.upper[0]) / 2
