class Solution:
    def isHappy(self, n: int) -> bool:
        # The numbers soon stay small, so one must repeat. It is 1 only if n is happy. O(log n).
        seen = set()
        while n not in seen:
            seen.add(n)
            n = sum(int(digit) ** 2 for digit in str(n))
        return n == 1
