class Solution {
public:
    // Backtracking: swaps each unused number into the next place. O(n * n!) time.
    vector<vector<int>> permute(vector<int>& nums) {
        vector<vector<int>> result;
        extend(nums, 0, result);
        return result;
    }

private:
    void extend(vector<int>& nums, size_t place, vector<vector<int>>& result) {
        if (place == nums.size()) result.push_back(nums);
        for (size_t i = place; i < nums.size(); i++) {
            swap(nums[place], nums[i]);
            extend(nums, place + 1, result);
            swap(nums[place], nums[i]);
        }
    }
};
