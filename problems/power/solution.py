class Solution:
    def myPow(self, x: float, n: int) -> float:
        # Squares x for each bit of n, and multiplies in the squares whose bit is set. O(log |n|).
        if n < 0:
            x, n = 1 / x, -n
        result = 1.0
        while n:
            if n % 2:
                result *= x
            x *= x
            n //= 2
        return result
