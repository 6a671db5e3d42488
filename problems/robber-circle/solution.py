class Solution:
    """Every choice leaves out the first number or the last, and without either the circle is a row.
    O(n) time.
    """

    def rob(self, nums: list[int]) -> int:
        def best_in_row(row: list[int]) -> int:
            two_back = one_back = 0
            for num in row:
                two_back, one_back = one_back, max(one_back, two_back + num)
            return one_back

        if len(nums) == 1:
            return nums[0]
        return max(best_in_row(nums[1:]), best_in_row(nums[:-1]))
