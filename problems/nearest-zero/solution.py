from collections import deque


class Solution:
    # Breadth-first search from all the zeros at once, so a cell is first reached from its nearest
    # one. O(cells) time and space.
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, cols = len(mat), len(mat[0])
        distances = [[-1 if value else 0 for value in line] for line in mat]
        queue = deque((r, c) for r in range(rows) for c in range(cols) if mat[r][c] == 0)
        while queue:
            row, col = queue.popleft()
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < rows and 0 <= c < cols and distances[r][c] == -1:
                    distances[r][c] = distances[row][col] + 1
                    queue.append((r, c))
        return distances
