// Kadane's algorithm: the best subarray that ends at a number extends the one that ends just before
// it, unless that sum is negative. O(n) time, O(1) space.
class Solution {
    public int maxSubArray(int[] nums) {
        int best = nums[0], endingHere = 0;
        for (int num : nums) {
            endingHere = Math.max(endingHere, 0) + num;
            best = Math.max(best, endingHere);
        }
        return best;
    }
}
