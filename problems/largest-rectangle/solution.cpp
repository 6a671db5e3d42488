class Solution {
public:
    // A monotonic stack of rising bars. A lower bar ends the rectangles of those it pops, and a
    // last bar of height 0 ends all that are left. O(n) time.
    int largestRectangleArea(vector<int>& heights) {
        struct Bar {
            int start, height;
        };
        stack<Bar> bars;
        int n = heights.size(), best = 0;
        for (int i = 0; i <= n; i++) {
            int start = i, height = i < n ? heights[i] : 0;
            while (!bars.empty() && bars.top().height > height) {
                start = bars.top().start;
                best = max(best, bars.top().height * (i - start));
                bars.pop();
            }
            bars.push({start, height});
        }
        return best;
    }
};
