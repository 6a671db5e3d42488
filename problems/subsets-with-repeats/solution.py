class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        # Backtracking in sorted order, which tries each value once at each place. O(n * 2^n) time.
        nums.sort()
        result: list[list[int]] = []

        def extend(start: int, path: list[int]) -> None:
            result.append(path)
            for i in range(start, len(nums)):
                if i == start or nums[i] != nums[i - 1]:
                    extend(i + 1, path + [nums[i]])

        extend(0, [])
        return result
