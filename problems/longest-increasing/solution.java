// `tails[i]` is the lowest value that ends an increasing subsequence of length i + 1. It is sorted,
// so a binary search finds the one entry that a number improves. O(n log n) time, O(n) space.
class Solution {
    public int lengthOfLIS(int[] nums) {
        int[] tails = new int[nums.length];
        int length = 0;
        for (int num : nums) {
            int i = Arrays.binarySearch(tails, 0, length, num);
            if (i < 0) i = -i - 1; // Not found: this is where it would go.
            tails[i] = num;
            if (i == length) length++;
        }
        return length;
    }
}
