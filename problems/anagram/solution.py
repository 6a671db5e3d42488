from collections import Counter


class Solution:
    """Two words are anagrams when each letter has the same count in both. O(n) time, O(1) space."""

    def isAnagram(self, s: str, t: str) -> bool:
        return Counter(s) == Counter(t)
