class Solution:
    """`row[j]` is the answer for `text1` so far and the first j letters of `text2`. Equal last
    letters are paired, and otherwise one of the two is dropped. O(m n) time, O(n) space.
    """

    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        above = [0] * (len(text2) + 1)
        for a in text1:
            row = [0]
            for j, b in enumerate(text2, start=1):
                row.append(above[j - 1] + 1 if a == b else max(above[j], row[j - 1]))
            above = row
        return above[-1]
