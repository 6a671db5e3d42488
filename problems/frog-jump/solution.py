class Solution:
    """Dynamic programming over pairs of a stone and the jump that landed on it. Jumps go forwards,
    so a stone's set of speeds is complete before it is read. O(n²) time and space.
    """

    def canCross(self, stones: list[int]) -> bool:
        speeds: dict[int, set[int]] = {position: set() for position in stones}
        speeds[0].add(0)
        for position in stones:
            for speed in speeds[position]:
                for jump in speed - 1, speed, speed + 1:
                    if jump > 0 and position + jump in speeds:
                        speeds[position + jump].add(jump)
        return bool(speeds[stones[-1]])
