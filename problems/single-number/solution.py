class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        # XOR cancels each pair, in any order, and leaves the single number. O(n) time, O(1) space.
        single = 0
        for num in nums:
            single ^= num
        return single
