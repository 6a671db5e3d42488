// A monotonic deque holds the window's indices that no later value has matched, so their values
// fall and the front is the maximum. Each index enters and leaves once. O(n) time.
class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        deque<int> window;
        vector<int> maxima;
        for (int right = 0; right < ssize(nums); right++) {
            while (!window.empty() && nums[window.back()] <= nums[right]) window.pop_back();
            window.push_back(right);
            if (window.front() == right - k) window.pop_front();
            if (right >= k - 1) maxima.push_back(nums[window.front()]);
        }
        return maxima;
    }
};
