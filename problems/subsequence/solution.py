class Solution:
    """Read `t` once, and take each letter that `s` needs next: an earlier match is never worse than
    a later one. O(n) time, O(1) space.
    """

    def isSubsequence(self, s: str, t: str) -> bool:
        matched = 0
        for letter in t:
            if matched < len(s) and letter == s[matched]:
                matched += 1
        return matched == len(s)
