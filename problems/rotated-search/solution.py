class Solution:
    """One half of any range is sorted, and its ends say whether the target is in it. So each step
    rules out a half. O(log n) time, O(1) space.
    """

    def search(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums) - 1
        while low <= high:
            mid = (low + high) // 2
            if nums[mid] == target:
                return mid
            if nums[low] <= nums[mid]:
                is_left = nums[low] <= target < nums[mid]
            else:
                is_left = not nums[mid] < target <= nums[high]
            if is_left:
                high = mid - 1
            else:
                low = mid + 1
        return -1
