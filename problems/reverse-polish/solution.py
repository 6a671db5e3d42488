class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        # Values wait on a stack, and an operator replaces the top two with its result. O(n) time.
        stack: list[int] = []
        for token in tokens:
            if token not in ("+", "-", "*", "/"):
                stack.append(int(token))
                continue
            right, left = stack.pop(), stack.pop()
            if token == "+":
                stack.append(left + right)
            elif token == "-":
                stack.append(left - right)
            elif token == "*":
                stack.append(left * right)
            else:
                stack.append(int(left / right))  # // would round down, not towards zero.
        return stack[0]
