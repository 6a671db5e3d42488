class Solution:
    def myAtoi(self, s: str) -> int:
        # Reads the spaces, the sign and the digits in turn, and stops once out of range. O(n) time.
        lowest, highest = -(2**31), 2**31 - 1
        s = s.lstrip(" ")
        sign = -1 if s.startswith("-") else 1
        if s.startswith(("+", "-")):
            s = s[1:]
        value = 0
        for char in s:
            if not char.isdigit() or value > highest:
                break
            value = value * 10 + int(char)
        return max(lowest, min(highest, sign * value))
