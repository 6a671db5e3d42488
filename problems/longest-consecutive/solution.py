class Solution:
    """Count upwards only from a value whose predecessor is not in the set, so that each run is
    walked once. O(n) time and space.
    """

    def longestConsecutive(self, nums: list[int]) -> int:
        values = set(nums)
        longest = 0
        for start in values:
            if start - 1 not in values:
                length = 1
                while start + length in values:
                    length += 1
                longest = max(longest, length)
        return longest
