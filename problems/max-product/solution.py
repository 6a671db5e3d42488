class Solution:
    """Keep the highest and the lowest product of a subarray that ends here, since a negative number
    turns one into the other. O(n) time, O(1) space.
    """

    def maxProduct(self, nums: list[int]) -> int:
        best, highest, lowest = nums[0], 1, 1
        for num in nums:
            candidates = num, highest * num, lowest * num
            highest, lowest = max(candidates), min(candidates)
            best = max(best, highest)
        return best
