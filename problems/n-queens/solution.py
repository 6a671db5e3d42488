class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        # Backtracking by rows, with sets of the diagonals in use. O(n * n!) time at most.
        result: list[list[str]] = []

        def place(cols: list[int], rising: set[int], falling: set[int]) -> None:
            row = len(cols)
            if row == n:
                result.append(["." * col + "Q" + "." * (n - col - 1) for col in cols])
                return
            for col in range(n):
                if col not in cols and row + col not in rising and row - col not in falling:
                    place(cols + [col], rising | {row + col}, falling | {row - col})

        place([], set(), set())
        return result
