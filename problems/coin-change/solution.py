class Solution:
    """`dp[sum]` is the fewest coins for that sum: one more than the best `dp[sum - coin]`.
    O(amount × coins) time, O(amount) space.
    """

    def coinChange(self, coins: list[int], amount: int) -> int:
        impossible = amount + 1
        dp = [0] + [impossible] * amount
        for total in range(1, amount + 1):
            for coin in coins:
                if coin <= total:
                    dp[total] = min(dp[total], dp[total - coin] + 1)
        return -1 if dp[amount] == impossible else dp[amount]
