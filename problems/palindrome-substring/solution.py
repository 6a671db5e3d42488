class Solution:
    """Expand around each centre, on a character or between two, while both ends match. O(n²) time."""

    def longestPalindrome(self, s: str) -> str:
        def expand(left: int, right: int) -> str:
            while left >= 0 and right < len(s) and s[left] == s[right]:
                left -= 1
                right += 1
            return s[left + 1 : right]

        longest = ""
        for centre in range(len(s)):
            longest = max(longest, expand(centre, centre), expand(centre, centre + 1), key=len)
        return longest
