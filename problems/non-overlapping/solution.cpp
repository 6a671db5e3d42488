// Of the intervals that still fit, keep the one that ends first: no other leaves more room for the
// rest. O(n log n) time.
class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        ranges::sort(intervals, [](const auto& a, const auto& b) { return a[1] < b[1]; });
        int prevEnd = INT_MIN, removed = 0;
        for (const auto& interval : intervals) {
            if (interval[0] >= prevEnd) prevEnd = interval[1];
            else removed++;
        }
        return removed;
    }
};
