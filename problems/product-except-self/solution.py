class Solution:
    """Each answer is the product of the prefix before it and the suffix after it. One pass writes
    the prefixes, and a pass back multiplies in the suffixes. O(n) time, O(1) extra space.
    """

    def productExceptSelf(self, nums: list[int]) -> list[int]:
        products = []
        prefix = suffix = 1
        for num in nums:
            products.append(prefix)
            prefix *= num
        for i in reversed(range(len(nums))):
            products[i] *= suffix
            suffix *= nums[i]
        return products
