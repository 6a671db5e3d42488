from collections import Counter


class Solution:
    def longestPalindrome(self, s: str) -> int:
        # Every pair of equal letters is used, and one spare letter can be the centre. O(n) time.
        paired = sum(count // 2 * 2 for count in Counter(s).values())
        return paired + 1 if paired < len(s) else paired
