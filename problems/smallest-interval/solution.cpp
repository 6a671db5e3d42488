// Sweep the queries in rising order. A heap by size holds the intervals that have started, and one
// that has ended is dropped when it comes to the top. O(n log n) time, O(n) space.
class Solution {
public:
    vector<int> minInterval(vector<vector<int>>& intervals, vector<int>& queries) {
        sort(intervals.begin(), intervals.end());
        vector<int> order(queries.size()), answers(queries.size());
        iota(order.begin(), order.end(), 0);
        sort(order.begin(), order.end(), [&](int a, int b) { return queries[a] < queries[b]; });
        using Entry = pair<int, int>;  // An interval's size and right end.
        priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
        size_t next = 0;
        for (int i : order) {
            for (; next < intervals.size() && intervals[next][0] <= queries[i]; next++) {
                int left = intervals[next][0], right = intervals[next][1];
                heap.emplace(right - left + 1, right);
            }
            while (!heap.empty() && heap.top().second < queries[i]) heap.pop();
            answers[i] = heap.empty() ? -1 : heap.top().first;
        }
        return answers;
    }
};
