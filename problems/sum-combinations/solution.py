class Solution:
    """Backtracking that never goes back to an earlier candidate, so each combination is built in
    one order only. The time is exponential in the target, and the depth is target / smallest
    candidate.
    """

    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        result = []
        path: list[int] = []

        def backtrack(start: int, remaining: int) -> None:
            if remaining == 0:
                result.append(path.copy())
                return
            for i in range(start, len(candidates)):
                if candidates[i] <= remaining:
                    path.append(candidates[i])
                    backtrack(i, remaining - candidates[i])
                    path.pop()

        backtrack(0, target)
        return result
