from bisect import bisect_left


class Solution:
    """`tails[i]` is the lowest value that ends an increasing subsequence of length i + 1. It is
    sorted, so a binary search finds the one entry that a number improves. O(n log n) time, O(n)
    space.
    """

    def lengthOfLIS(self, nums: list[int]) -> int:
        tails: list[int] = []
        for num in nums:
            i = bisect_left(tails, num)
            if i == len(tails):
                tails.append(num)
            else:
                tails[i] = num
        return len(tails)
