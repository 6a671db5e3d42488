class Solution:
    """Search uphill from each ocean's coast, against the flow, and keep the cells that both
    searches reach. O(cells) time and space.
    """

    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = len(heights), len(heights[0])

        def dfs(row: int, col: int, reached: set[tuple[int, int]]) -> None:
            if (row, col) in reached:
                return
            reached.add((row, col))
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < rows and 0 <= c < cols and heights[r][c] >= heights[row][col]:
                    dfs(r, c, reached)

        pacific: set[tuple[int, int]] = set()
        atlantic: set[tuple[int, int]] = set()
        for row in range(rows):
            dfs(row, 0, pacific)
            dfs(row, cols - 1, atlantic)
        for col in range(cols):
            dfs(0, col, pacific)
            dfs(rows - 1, col, atlantic)
        return [[row, col] for row, col in pacific & atlantic]
