class Solution {
public:
    // In order of ends, skips each job or adds it to the best before its start. O(n log n) time.
    int jobScheduling(vector<int>& startTime, vector<int>& endTime, vector<int>& profit) {
        vector<tuple<int, int, int>> jobs;
        for (size_t i = 0; i < profit.size(); i++) {
            jobs.emplace_back(endTime[i], startTime[i], profit[i]);
        }
        sort(jobs.begin(), jobs.end());
        map<int, int> bestBy = {{0, 0}};
        int best = 0;
        for (auto [end, start, pay] : jobs) {
            best = max(best, prev(bestBy.upper_bound(start))->second + pay);
            bestBy[end] = best;
        }
        return best;
    }
};
