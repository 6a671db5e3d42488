class Solution:
    """A number XORed in twice cancels out. Among n, the indices and the values, every number comes
    twice but the missing one. O(n) time, O(1) space.
    """

    def missingNumber(self, nums: list[int]) -> int:
        unpaired = len(nums)
        for i, num in enumerate(nums):
            unpaired ^= i ^ num
        return unpaired
