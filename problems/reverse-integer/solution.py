class Solution:
    def reverse(self, x: int) -> int:
        # Moves one digit at a time, and checks for room before each step. A tenth digit is at
        # most 2, so it fits after the limit itself. O(d) time for d digits.
        limit = 2**31 // 10
        rest, result = abs(x), 0
        while rest:
            if result > limit:
                return 0
            rest, digit = divmod(rest, 10)
            result = result * 10 + digit
        return result if x > 0 else -result
