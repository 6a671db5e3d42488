class Solution:
    # A search from the border marks the regions that stay, and the rest is filled. O(cells) time.
    def solve(self, board: list[list[str]]) -> None:
        rows, cols = len(board), len(board[0])
        stack = [(r, c) for r in range(rows) for c in (0, cols - 1)]
        stack += [(r, c) for r in (0, rows - 1) for c in range(cols)]
        while stack:
            r, c = stack.pop()
            if 0 <= r < rows and 0 <= c < cols and board[r][c] == "O":
                board[r][c] = "safe"
                stack += (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
        for row in board:
            row[:] = ["O" if cell == "safe" else "X" for cell in row]
