class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        # Long multiplication: digits i and j land at i + j + 1, and carry left. O(m*n) time.
        digits = [0] * (len(num1) + len(num2))
        for i in reversed(range(len(num1))):
            for j in reversed(range(len(num2))):
                total = int(num1[i]) * int(num2[j]) + digits[i + j + 1]
                digits[i + j + 1] = total % 10
                digits[i + j] += total // 10
        return "".join(map(str, digits)).lstrip("0") or "0"
