from itertools import zip_longest


class Solution:
    def addBinary(self, a: str, b: str) -> str:
        # Adds column by column from the right, and reverses the bits at the end. O(m + n) time.
        bits = []
        carry = 0
        for x, y in zip_longest(reversed(a), reversed(b), fillvalue="0"):
            carry, bit = divmod(int(x) + int(y) + carry, 2)
            bits.append(str(bit))
        if carry:
            bits.append("1")
        return "".join(reversed(bits))
