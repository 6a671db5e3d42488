KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        # Backtracking: tries each letter of the next digit. O(n * 4^n) time.
        result: list[str] = []

        def extend(path: str) -> None:
            if len(path) == len(digits):
                result.append(path)
                return
            for letter in KEYS[int(digits[len(path)])]:
                extend(path + letter)

        extend("")
        return result
