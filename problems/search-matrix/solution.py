class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        # Read row after row, the cells are one sorted list: binary search it. O(log(m*n)) time.
        cols = len(matrix[0])
        low, high = 0, len(matrix) * cols - 1
        while low <= high:
            middle = (low + high) // 2
            row, col = divmod(middle, cols)
            if matrix[row][col] == target:
                return True
            if matrix[row][col] < target:
                low = middle + 1
            else:
                high = middle - 1
        return False
