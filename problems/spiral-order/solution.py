class Solution:
    """Four bounds enclose what is left. Read one side at a time, and move its bound inwards.
    O(cells) time, O(1) space besides the answer.
    """

    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        order: list[int] = []
        top, bottom, left, right = 0, len(matrix) - 1, 0, len(matrix[0]) - 1
        while top <= bottom and left <= right:
            order.extend(matrix[top][col] for col in range(left, right + 1))
            top += 1
            order.extend(matrix[row][right] for row in range(top, bottom + 1))
            right -= 1
            if top > bottom or left > right:
                break
            order.extend(matrix[bottom][col] for col in range(right, left - 1, -1))
            bottom -= 1
            order.extend(matrix[row][left] for row in range(bottom, top - 1, -1))
            left += 1
        return order
