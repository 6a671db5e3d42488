// Each answer is the product of the prefix before it and the suffix after it. One pass writes the
// prefixes, and a pass back multiplies in the suffixes. O(n) time, O(1) extra space.
class Solution {
    public int[] productExceptSelf(int[] nums) {
        int n = nums.length, prefix = 1, suffix = 1;
        int[] products = new int[n];
        for (int i = 0; i < n; i++) {
            products[i] = prefix;
            prefix *= nums[i];
        }
        for (int i = n - 1; i >= 0; i--) {
            products[i] *= suffix;
            suffix *= nums[i];
        }
        return products;
    }
}
