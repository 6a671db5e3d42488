// Start with the widest pair. The lower end can do no better with any nearer partner, so move that
// pointer inwards. O(n) time, O(1) space.
class Solution {
public:
    int maxArea(vector<int>& height) {
        int left = 0, right = height.size() - 1, best = 0;
        while (left < right) {
            best = max(best, (right - left) * min(height[left], height[right]));
            if (height[left] < height[right]) left++;
            else right--;
        }
        return best;
    }
};
