class Solution {
    // The lower half of all the numbers is the first i of one list and the first j of the other.
    // Binary search the shorter list for i. O(log min(m, n)) time.
    public double findMedianSortedArrays(int[] nums1, int[] nums2) {
        int m = nums1.length, n = nums2.length;
        if (m > n) return findMedianSortedArrays(nums2, nums1);
        int half = (m + n + 1) / 2, low = 0, high = m;
        while (low < high) {
            int i = (low + high) / 2;
            if (nums1[i] < nums2[half - i - 1]) low = i + 1;
            else high = i;
        }
        int i = low, j = half - i;
        int lower = Math.max(at(nums1, i - 1), at(nums2, j - 1));
        int upper = Math.min(at(nums1, i), at(nums2, j));
        return (m + n) % 2 == 1 ? lower : (lower + upper) / 2.0;
    }

    private int at(int[] nums, int index) {
        if (index < 0) return Integer.MIN_VALUE;
        return index < nums.length ? nums[index] : Integer.MAX_VALUE;
    }
}
