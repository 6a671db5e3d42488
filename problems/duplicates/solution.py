class Solution:
    """A hash set holds the numbers so far, so one look-up finds a repeat. O(n) time and space."""

    def containsDuplicate(self, nums: list[int]) -> bool:
        seen: set[int] = set()
        for num in nums:
            if num in seen:
                return True
            seen.add(num)
        return False
