from functools import cache


class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        # Depth-first search with a memo of the longest path from each cell. O(m * n) time.
        rows, cols = len(matrix), len(matrix[0])

        @cache
        def longest_from(row: int, col: int) -> int:
            length = 1
            for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
                if 0 <= r < rows and 0 <= c < cols and matrix[r][c] > matrix[row][col]:
                    length = max(length, 1 + longest_from(r, c))
            return length

        return max(longest_from(row, col) for row in range(rows) for col in range(cols))
