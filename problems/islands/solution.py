class Solution:
    """Each land cell that is still there starts a new island. Count it, and sink all of it with a
    depth-first search. O(cells) time and space.
    """

    def numIslands(self, grid: list[list[str]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def sink(row: int, col: int) -> None:
            grid[row][col] = "0"
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < rows and 0 <= c < cols and grid[r][c] == "1":
                    sink(r, c)

        islands = 0
        for row in range(rows):
            for col in range(cols):
                if grid[row][col] == "1":
                    sink(row, col)
                    islands += 1
        return islands
