class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        # Read i -> nums[i] as a linked list from index 0. Two indices point to the duplicate, so it
        # is where the cycle starts, which Floyd's method finds. O(n) time and O(1) space.
        slow, fast = nums[0], nums[nums[0]]
        while slow != fast:
            slow, fast = nums[slow], nums[nums[fast]]
        slow = 0
        while slow != fast:
            slow, fast = nums[slow], nums[fast]
        return slow
