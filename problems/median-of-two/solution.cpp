class Solution {
public:
    // The lower half of all the numbers is the first i of one list and the first j of the other.
    // Binary search the shorter list for i. O(log min(m, n)) time.
    double findMedianSortedArrays(vector<int>& nums1, vector<int>& nums2) {
        int m = nums1.size(), n = nums2.size();
        if (m > n) return findMedianSortedArrays(nums2, nums1);
        int half = (m + n + 1) / 2, low = 0, high = m;
        while (low < high) {
            int i = (low + high) / 2;
            if (nums1[i] < nums2[half - i - 1]) low = i + 1;
            else high = i;
        }
        int i = low, j = half - i;
        int lower = max(i > 0 ? nums1[i - 1] : INT_MIN, j > 0 ? nums2[j - 1] : INT_MIN);
        int upper = min(i < m ? nums1[i] : INT_MAX, j < n ? nums2[j] : INT_MAX);
        return (m + n) % 2 == 1 ? lower : (lower + upper) / 2.0;
    }
};
