class Solution:
    """`i >> 1` is i without its last bit, and has been counted already. O(n) time, O(1) space
    besides the answer.
    """

    def countBits(self, n: int) -> list[int]:
        ones = [0] * (n + 1)
        for i in range(1, n + 1):
            ones[i] = ones[i >> 1] + (i & 1)
        return ones
