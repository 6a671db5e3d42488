from collections import Counter


class Solution:
    """Backtracking from every cell. A cell is blanked while it is on the path, and restored
    afterwards, since another path may need it. O(cells × 3^length) time, O(length) space.
    """

    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, cols = len(board), len(board[0])
        counts = Counter(letter for line in board for letter in line)
        if Counter(word) - counts:  # The board has too few of some letter.
            return False
        if counts[word[0]] > counts[word[-1]]:  # Start from the rarer end.
            word = word[::-1]

        def dfs(row: int, col: int, i: int) -> bool:
            if board[row][col] != word[i]:
                return False
            if i == len(word) - 1:
                return True
            board[row][col] = "#"
            found = False
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < rows and 0 <= c < cols and dfs(r, c, i + 1):
                    found = True
                    break
            board[row][col] = word[i]
            return found

        return any(dfs(row, col, 0) for row in range(rows) for col in range(cols))
