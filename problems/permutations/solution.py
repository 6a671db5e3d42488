class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        # Backtracking: puts each unused number at the next place. O(n * n!) time.
        result: list[list[int]] = []

        def extend(path: list[int], unused: list[int]) -> None:
            if not unused:
                result.append(path)
            for i, num in enumerate(unused):
                extend(path + [num], unused[:i] + unused[i + 1 :])

        extend([], nums)
        return result
