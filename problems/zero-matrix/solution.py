class Solution:
    """The top row marks the columns to clear: a zero written there is one that it would get anyway.
    Whether it had a zero of its own is noted first, and acted on last. O(cells) time, O(1) space.
    """

    def setZeroes(self, matrix: list[list[int]]) -> None:
        rows, cols = len(matrix), len(matrix[0])
        clears_top = 0 in matrix[0]
        for row in range(1, rows):
            for col in range(cols):
                if matrix[row][col] == 0:
                    matrix[0][col] = 0
        for row in range(1, rows):
            clears_row = 0 in matrix[row]
            for col in range(cols):
                if clears_row or matrix[0][col] == 0:
                    matrix[row][col] = 0
        if clears_top:
            for col in range(cols):
                matrix[0][col] = 0
