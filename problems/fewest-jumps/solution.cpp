class Solution {
public:
    // The indices that take equally many jumps form a range, which gives the next. O(n) time.
    int jump(vector<int>& nums) {
        int last = nums.size() - 1, jumps = 0, end = 0, farthest = 0;
        for (int i = 0; i < last; i++) {
            farthest = max(farthest, i + nums[i]);
            if (i == end) {
                jumps++;
                end = farthest;
            }
        }
        return jumps;
    }
};
