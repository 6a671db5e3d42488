class Solution:
    """`x & (x - 1)` clears the lowest set bit of x, so count how often that can be done. One step
    for each set bit, O(1) space.
    """

    def hammingWeight(self, n: int) -> int:
        ones = 0
        while n:
            n &= n - 1
            ones += 1
        return ones
