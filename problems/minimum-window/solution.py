from collections import Counter


class Solution:
    """Grow the window until it has all of `t`, then shrink it until it does not. `need` is how many
    more of each letter it lacks, negative for spare ones, and `missing` is the sum of the positive
    ones. O(|s| + |t|) time.
    """

    def minWindow(self, s: str, t: str) -> str:
        need = Counter(t)
        missing = len(t)
        left = start = length = 0
        for right, letter in enumerate(s):
            if need[letter] > 0:
                missing -= 1
            need[letter] -= 1
            while missing == 0:
                if length == 0 or right - left + 1 < length:
                    start, length = left, right - left + 1
                need[s[left]] += 1
                if need[s[left]] > 0:
                    missing += 1
                left += 1
        return s[start : start + length]
