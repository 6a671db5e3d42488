class Solution:
    """The paths to a cell are those to the cell above plus those to the cell on its left. One row
    is enough: `dp[col]` still holds the row above when it is read. O(m n) time, O(n) space.
    """

    def uniquePaths(self, m: int, n: int) -> int:
        dp = [1] * n
        for _ in range(1, m):
            for col in range(1, n):
                dp[col] += dp[col - 1]
        return dp[-1]
