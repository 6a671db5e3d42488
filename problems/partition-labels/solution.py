class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        # Stretches a part to the last place of each letter in it, and cuts there. O(n) time.
        last = {letter: i for i, letter in enumerate(s)}
        lengths = []
        start = end = 0
        for i, letter in enumerate(s):
            end = max(end, last[letter])
            if i == end:
                lengths.append(end - start + 1)
                start = i + 1
        return lengths
