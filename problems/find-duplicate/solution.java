class Solution {
    // Read i -> nums[i] as a linked list from index 0. Two indices point to the duplicate, so it
    // is where the cycle starts, which Floyd's method finds. O(n) time and O(1) space.
    public int findDuplicate(int[] nums) {
        int slow = 0, fast = 0;
        do {
            slow = nums[slow];
            fast = nums[nums[fast]];
        } while (slow != fast);
        slow = 0;
        while (slow != fast) {
            slow = nums[slow];
            fast = nums[fast];
        }
        return slow;
    }
}
