class Solution {
public:
    // Zeros lie before low, ones from there to before i, and twos after high. O(n) time.
    void sortColors(vector<int>& nums) {
        int low = 0, i = 0, high = nums.size() - 1;
        while (i <= high) {
            if (nums[i] == 0) swap(nums[low++], nums[i++]);
            else if (nums[i] == 2) swap(nums[high--], nums[i]);
            else i++;
        }
    }
};
