class Solution {
    // Boyer-Moore voting: different values cancel in pairs, and the majority is left. O(n) time.
    public int majorityElement(int[] nums) {
        int candidate = 0, votes = 0;
        for (int num : nums) {
            if (votes == 0) candidate = num;
            votes += num == candidate ? 1 : -1;
        }
        return candidate;
    }
}
