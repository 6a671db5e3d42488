class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        # Allows one more value at a time, so each combination has one order. O(amount * n) time.
        ways = [1] + [0] * amount
        for coin in coins:
            for total in range(coin, amount + 1):
                ways[total] += ways[total - coin]
        return ways[amount]
