class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        # ways[j] counts the ways to spell t[:j] from the letters so far. O(m * n) time.
        ways = [1] + [0] * len(t)
        for letter in s:
            for j in reversed(range(len(t))):
                if t[j] == letter:
                    ways[j + 1] += ways[j]
        return ways[-1]
