class Solution:
    def rob(self, nums: List[int]) -> int:
        def in_a_row(houses):
            earlier = best = 0
            for money in houses:
                earlier, best = best, max(best, earlier + money)
            return best

        return max(nums[0], in_a_row(nums[1:]), in_a_row(nums[:-1]))
