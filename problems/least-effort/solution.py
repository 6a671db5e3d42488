import heapq


class Solution:
    """Dijkstra's algorithm, where a path costs its largest step. Extending a path never makes it
    cheaper, so the first path popped for a cell is its best. O(n log n) time for n cells, O(n)
    space.
    """

    def minimumEffortPath(self, heights: list[list[int]]) -> int:
        rows, cols = len(heights), len(heights[0])
        settled: set[tuple[int, int]] = set()
        heap = [(0, 0, 0)]
        while True:
            effort, row, col = heapq.heappop(heap)
            if (row, col) == (rows - 1, cols - 1):
                return effort
            if (row, col) in settled:
                continue
            settled.add((row, col))
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < rows and 0 <= c < cols and (r, c) not in settled:
                    step = abs(heights[r][c] - heights[row][col])
                    heapq.heappush(heap, (max(effort, step), r, c))
