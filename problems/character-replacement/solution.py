from collections import Counter


class Solution:
    """A window needs its length minus its highest count in changes. Only a new record count can
    allow a longer window, so the window grows or slides, and never shrinks. O(n) time, O(1) space.
    """

    def characterReplacement(self, s: str, k: int) -> int:
        counts: Counter[str] = Counter()
        left = max_count = 0
        for right, letter in enumerate(s):
            counts[letter] += 1
            max_count = max(max_count, counts[letter])
            if right - left + 1 - max_count > k:
                counts[s[left]] -= 1
                left += 1
        return len(s) - left
