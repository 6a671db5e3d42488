class Solution:
    def calculate(self, s: str) -> int:
        # Keeps a running sum. A bracket puts it and the sign on a stack, and starts afresh. O(n).
        stack: list[tuple[int, int]] = []
        total, sign, number = 0, 1, 0
        for char in s:
            if char.isdigit():
                number = number * 10 + int(char)
            elif char in "+-":
                total += sign * number
                sign = 1 if char == "+" else -1
                number = 0
            elif char == "(":
                stack.append((total, sign))
                total, sign = 0, 1
            elif char == ")":
                number = total + sign * number
                total, sign = stack.pop()
        return total + sign * number
