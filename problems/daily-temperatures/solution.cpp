class Solution {
public:
    // A monotonic stack of the days that still wait. A warmer day answers those on top. O(n) time.
    vector<int> dailyTemperatures(vector<int>& temperatures) {
        int n = temperatures.size();
        vector<int> waits(n);
        stack<int> waiting;
        for (int day = 0; day < n; day++) {
            while (!waiting.empty() && temperatures[waiting.top()] < temperatures[day]) {
                waits[waiting.top()] = day - waiting.top();
                waiting.pop();
            }
            waiting.push(day);
        }
        return waits;
    }
};
