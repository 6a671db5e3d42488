class Solution:
    """Kadane's algorithm: the best subarray that ends at a number extends the one that ends just
    before it, unless that sum is negative. O(n) time, O(1) space.
    """

    def maxSubArray(self, nums: list[int]) -> int:
        best, ending_here = nums[0], 0
        for num in nums:
            ending_here = max(ending_here, 0) + num
            best = max(best, ending_here)
        return best
