from collections import defaultdict


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        # Keeps a set of the digits seen in each row, column and box. One pass over the 81 cells.
        rows: dict[int, set[str]] = defaultdict(set)
        cols: dict[int, set[str]] = defaultdict(set)
        boxes: dict[tuple[int, int], set[str]] = defaultdict(set)
        for row, cells in enumerate(board):
            for col, digit in enumerate(cells):
                if digit == ".":
                    continue
                for seen in (rows[row], cols[col], boxes[row // 3, col // 3]):
                    if digit in seen:
                        return False
                    seen.add(digit)
        return True
