class Solution:
    """The window is the longest one without a repeat that ends at `right`. When the new character
    is already in it, `left` jumps past the earlier copy. O(n) time.
    """

    def lengthOfLongestSubstring(self, s: str) -> int:
        last_seen: dict[str, int] = {}
        left = longest = 0
        for right, char in enumerate(s):
            if char in last_seen:
                left = max(left, last_seen[char] + 1)
            last_seen[char] = right
            longest = max(longest, right - left + 1)
        return longest
