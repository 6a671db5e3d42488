class Solution:
    """The best sum up to a number either skips it, or adds it to the best sum up to two back. Only
    the last two answers are kept. O(n) time, O(1) space.
    """

    def rob(self, nums: list[int]) -> int:
        two_back = one_back = 0
        for num in nums:
            two_back, one_back = one_back, max(one_back, two_back + num)
        return one_back
