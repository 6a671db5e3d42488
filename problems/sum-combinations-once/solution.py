class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        # Backtracking in sorted order, which tries each value once at each place. O(n) a path.
        candidates.sort()
        result: list[list[int]] = []

        def extend(start: int, left: int, path: list[int]) -> None:
            if left == 0:
                result.append(path)
            for i in range(start, len(candidates)):
                if candidates[i] > left:
                    break
                if i == start or candidates[i] != candidates[i - 1]:
                    extend(i + 1, left - candidates[i], path + [candidates[i]])

        extend(0, target, [])
        return result
