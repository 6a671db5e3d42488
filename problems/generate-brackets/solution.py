class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        # Adds only brackets after which the string can still match. O(4^n / sqrt(n)) time.
        result: list[str] = []

        def extend(path: str, opened: int, closed: int) -> None:
            if closed == n:
                result.append(path)
            if opened < n:
                extend(path + "(", opened + 1, closed)
            if closed < opened:
                extend(path + ")", opened, closed + 1)

        extend("", 0, 0)
        return result
