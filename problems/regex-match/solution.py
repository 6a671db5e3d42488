from functools import cache


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        # Whether s[i:] matches p[j:], with a memo. O(m * n) time.
        @cache
        def matches(i: int, j: int) -> bool:
            if j == len(p):
                return i == len(s)
            first = i < len(s) and p[j] in (s[i], ".")
            if p[j + 1 : j + 2] == "*":
                return matches(i, j + 2) or (first and matches(i + 1, j))
            return first and matches(i + 1, j + 1)

        return matches(0, 0)
