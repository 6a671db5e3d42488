class Solution:
    """The bracket that opened last must close first. A stack holds the closing bracket that each
    open one needs, with the innermost on top. O(n) time and space.
    """

    def isValid(self, s: str) -> bool:
        closing = {"(": ")", "[": "]", "{": "}"}
        stack = []
        for char in s:
            if char in closing:
                stack.append(closing[char])
            elif not stack or stack.pop() != char:
                return False
        return not stack
