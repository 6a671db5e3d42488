class Solution:
    """Backtracking: record the current subset, then try each later number as its next member, and
    take that out again. O(n × 2ⁿ) time, O(n) space besides the answer.
    """

    def subsets(self, nums: list[int]) -> list[list[int]]:
        result = []
        path: list[int] = []

        def backtrack(start: int) -> None:
            result.append(path.copy())
            for i in range(start, len(nums)):
                path.append(nums[i])
                backtrack(i + 1)
                path.pop()

        backtrack(0)
        return result
