// An interval lies wholly before the new one, lies wholly after it, or merges into it. O(n) time
// and space.
class Solution {
public:
    vector<vector<int>> insert(vector<vector<int>>& intervals, vector<int>& newInterval) {
        vector<vector<int>> result;
        int n = intervals.size(), i = 0, start = newInterval[0], end = newInterval[1];
        while (i < n && intervals[i][1] < start) result.push_back(intervals[i++]);
        for (; i < n && intervals[i][0] <= end; i++) {
            start = min(start, intervals[i][0]);
            end = max(end, intervals[i][1]);
        }
        result.push_back({start, end});
        while (i < n) result.push_back(intervals[i++]);
        return result;
    }
};
