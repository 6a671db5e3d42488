from math import inf


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        # The lower half of all the numbers is the first i of one list and the first j of the
        # other. Binary search the shorter list for i. O(log min(m, n)) time.
        if len(nums1) > len(nums2):
            nums1, nums2 = nums2, nums1
        m, n = len(nums1), len(nums2)
        half = (m + n + 1) // 2
        low, high = 0, m
        while low < high:
            i = (low + high) // 2
            if nums1[i] < nums2[half - i - 1]:
                low = i + 1
            else:
                high = i
        i, j = low, half - low
        lower = max(nums1[i - 1] if i > 0 else -inf, nums2[j - 1] if j > 0 else -inf)
        upper = min(nums1[i] if i < m else inf, nums2[j] if j < n else inf)
        return lower if (m + n) % 2 else (lower + upper) / 2
