class Solution {
    // XOR cancels each pair, in any order, and leaves the single number. O(n) time, O(1) space.
    public int singleNumber(int[] nums) {
        int single = 0;
        for (int num : nums) single ^= num;
        return single;
    }
}
