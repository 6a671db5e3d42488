class Solution:
    """A clockwise turn is a transpose, and then a reversal of each row. Both are only swaps. O(n²)
    time, O(1) space.
    """

    def rotate(self, matrix: list[list[int]]) -> None:
        for row in range(len(matrix)):
            for col in range(row):
                matrix[row][col], matrix[col][row] = matrix[col][row], matrix[row][col]
        for line in matrix:
            line.reverse()
