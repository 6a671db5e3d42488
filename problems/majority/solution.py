class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        # Boyer-Moore voting: different values cancel in pairs, and the majority is left. O(n) time.
        candidate = votes = 0
        for num in nums:
            if votes == 0:
                candidate = num
            votes += 1 if num == candidate else -1
        return candidate
