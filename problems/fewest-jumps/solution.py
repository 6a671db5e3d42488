class Solution:
    def jump(self, nums: list[int]) -> int:
        # The indices that take equally many jumps form a range, which gives the next. O(n) time.
        jumps = left = right = 0
        while right < len(nums) - 1:
            left, right = right + 1, max(i + nums[i] for i in range(left, right + 1))
            jumps += 1
        return jumps
