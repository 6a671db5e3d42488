class Solution:
    """The minimum stays between `low` and `high`. If the middle value is above the one at `high`,
    the drop is to its right. O(log n) time, O(1) space.
    """

    def findMin(self, nums: list[int]) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            mid = (low + high) // 2
            if nums[mid] > nums[high]:
                low = mid + 1
            else:
                high = mid
        return nums[low]
