from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        # The lowest card that is left must start a run. O(n log n) time.
        counts = Counter(hand)
        for first in sorted(counts):
            runs = counts[first]
            if runs == 0:
                continue
            for card in range(first, first + groupSize):
                if counts[card] < runs:
                    return False
                counts[card] -= runs
        return True
