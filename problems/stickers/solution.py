from collections import defaultdict


class Solution:
    """`dp[mask]` is the fewest stickers that fill those positions of the target. A sticker only
    sets bits, so rising order finishes a mask before it is read. Some sticker must give the first
    missing letter, so no other is tried. O(2^t × n × w) time, for t letters and n stickers of w.
    """

    def minStickers(self, stickers: list[str], target: str) -> int:
        positions: dict[str, int] = defaultdict(int)
        for i, letter in enumerate(target):
            positions[letter] |= 1 << i
        full = (1 << len(target)) - 1
        dp = {0: 0}
        for mask in range(full):
            if mask not in dp:
                continue
            first_missing = next(letter for i, letter in enumerate(target) if not mask >> i & 1)
            for sticker in stickers:
                if first_missing not in sticker:
                    continue
                filled = mask
                for letter in sticker:
                    empty = positions[letter] & ~filled
                    filled |= empty & -empty  # Its lowest bit.
                if filled not in dp or dp[mask] + 1 < dp[filled]:
                    dp[filled] = dp[mask] + 1
        return dp.get(full, -1)
