class Solution:
    """XOR adds each column without its carry, and AND finds the carries, which belong one place to
    the left. Repeat until there are none: at most 32 steps.
    """

    def getSum(self, a: int, b: int) -> int:
        mask = 0xFFFFFFFF  # Python's integers are unbounded, so keep just 32 bits.
        total, carry = a & mask, b & mask
        while carry:
            total, carry = total ^ carry, ((total & carry) << 1) & mask
        is_negative = total >> 31
        return total | ~mask if is_negative else total
