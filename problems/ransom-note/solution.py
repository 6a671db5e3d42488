from collections import Counter


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        # The magazine must have each letter at least as often as the note. O(m + n) time.
        available = Counter(magazine)
        return all(available[letter] >= count for letter, count in Counter(ransomNote).items())
