class Solution:
    def partition(self, s: str) -> list[list[str]]:
        # Backtracking: cuts off each prefix that is a palindrome. O(n * 2^n) time.
        result: list[list[str]] = []

        def extend(start: int, path: list[str]) -> None:
            if start == len(s):
                result.append(path)
            for end in range(start + 1, len(s) + 1):
                piece = s[start:end]
                if piece == piece[::-1]:
                    extend(end, path + [piece])

        extend(0, [])
        return result
