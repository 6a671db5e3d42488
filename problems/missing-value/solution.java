// A number XORed in twice cancels out. Among n, the indices and the values, every number comes
// twice but the missing one. O(n) time, O(1) space.
class Solution {
    public int missingNumber(int[] nums) {
        int unpaired = nums.length;
        for (int i = 0; i < nums.length; i++) unpaired ^= i ^ nums[i];
        return unpaired;
    }
}
