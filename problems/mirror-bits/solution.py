class Solution:
    """Read the bits from the lowest, and push each on to the low end of the result, so that the
    first ends up highest. Always 32 steps, since leading zeros move too.
    """

    def reverseBits(self, n: int) -> int:
        result = 0
        for i in range(32):
            result = (result << 1) | ((n >> i) & 1)
        return result
