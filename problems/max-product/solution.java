// Keep the highest and the lowest product of a subarray that ends here, since a negative number
// turns one into the other. O(n) time, O(1) space.
class Solution {
    public int maxProduct(int[] nums) {
        int best = nums[0], highest = 1, lowest = 1;
        for (int num : nums) {
            int a = highest * num, b = lowest * num;
            highest = Math.max(num, Math.max(a, b));
            lowest = Math.min(num, Math.min(a, b));
            best = Math.max(best, highest);
        }
        return best;
    }
}
