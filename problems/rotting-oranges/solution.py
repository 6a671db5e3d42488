from collections import deque


class Solution:
    """Breadth-first search from all the rotten cells at once. The queue is in order of time, so
    each cell is first reached by its quickest way. O(cells) time and space.
    """

    def orangesRotting(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        queue = deque((r, c, 0) for r in range(rows) for c in range(cols) if grid[r][c] == 2)
        minute = 0
        while queue:
            row, col, minute = queue.popleft()
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < rows and 0 <= c < cols and grid[r][c] == 1:
                    grid[r][c] = 2
                    queue.append((r, c, minute + 1))
        return -1 if any(1 in line for line in grid) else minute
