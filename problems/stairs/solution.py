class Solution:
    """The last move to step i comes from one below or two below, so `dp[i]` is the sum of those two
    counts. O(n) time and space.
    """

    def climbStairs(self, n: int) -> int:
        dp = [1] * (n + 1)
        for i in range(2, n + 1):
            dp[i] = dp[i - 1] + dp[i - 2]
        return dp[n]
