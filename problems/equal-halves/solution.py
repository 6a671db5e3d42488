class Solution:
    """One group must make half the total. After each number, `dp[sum]` says whether some of the
    numbers so far add up to `sum`. O(n × total) time, O(total) space.
    """

    def canPartition(self, nums: list[int]) -> bool:
        half, odd = divmod(sum(nums), 2)
        if odd:
            return False
        dp = [True] + [False] * half
        for num in nums:
            for total in range(half, num - 1, -1):  # Downwards, so that num is used once.
                if dp[total - num]:
                    dp[total] = True
        return dp[half]
