class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        # Slides a window as long as p over s, and keeps its letter counts. O(m + n) time.
        need, window = [0] * 26, [0] * 26
        for letter in p:
            need[ord(letter) - ord("a")] += 1
        starts = []
        for right, letter in enumerate(s):
            window[ord(letter) - ord("a")] += 1
            if right >= len(p):
                window[ord(s[right - len(p)]) - ord("a")] -= 1
            if window == need:
                starts.append(right + 1 - len(p))
        return starts
