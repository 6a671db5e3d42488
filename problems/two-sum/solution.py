class Solution:
    """Look up each number's complement among the earlier numbers, and only then store it, so that
    nothing pairs with itself. O(n) time and space.
    """

    def twoSum(self, nums: list[int], target: int) -> list[int]:
        index_of: dict[int, int] = {}
        for i, num in enumerate(nums):
            if target - num in index_of:
                return [index_of[target - num], i]
            index_of[num] = i
        return []
