class Solution:
    """A jump may be cut short, so the reachable indices have no gaps, and the farthest describes
    them all. O(n) time, O(1) space.
    """

    def canJump(self, nums: list[int]) -> bool:
        farthest = 0
        for i, jump in enumerate(nums):
            if i > farthest:
                return False
            farthest = max(farthest, i + jump)
        return True
