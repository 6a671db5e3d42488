class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        # Slides a window as long as s1 over s2, and keeps its letter counts. O(m + n) time.
        need, window = [0] * 26, [0] * 26
        for letter in s1:
            need[ord(letter) - ord("a")] += 1
        for right, letter in enumerate(s2):
            window[ord(letter) - ord("a")] += 1
            if right >= len(s1):
                window[ord(s2[right - len(s1)]) - ord("a")] -= 1
            if window == need:
                return True
        return False
