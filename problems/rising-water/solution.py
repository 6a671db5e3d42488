import heapq


class Solution:
    # Dijkstra's algorithm, where a path costs its highest cell. O(n² log n) time, O(n²) space.
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)
        heap = [(grid[0][0], 0, 0)]
        seen = {(0, 0)}
        while True:
            level, row, col = heapq.heappop(heap)
            if row == col == n - 1:
                return level
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < n and 0 <= c < n and (r, c) not in seen:
                    seen.add((r, c))
                    heapq.heappush(heap, (max(level, grid[r][c]), r, c))
