from collections import defaultdict


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        # Keeps the number of ways to each sum of the numbers so far. O(n * sum) time.
        ways = {0: 1}
        for num in nums:
            following: dict[int, int] = defaultdict(int)
            for total, count in ways.items():
                following[total + num] += count
                following[total - num] += count
            ways = following
        return ways.get(target, 0)
