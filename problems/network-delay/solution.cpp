// Dijkstra's algorithm: a node first leaves the heap at its earliest time. O(E log n) time.
class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        vector<vector<pair<int, int>>> leaving(n + 1);
        for (const auto& link : times) leaving[link[0]].emplace_back(link[1], link[2]);
        vector<int> arrivals(n + 1, INT_MAX);
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
        heap.emplace(arrivals[k] = 0, k);
        while (!heap.empty()) {
            auto [time, node] = heap.top();
            heap.pop();
            if (time > arrivals[node]) continue;
            for (auto [to, delay] : leaving[node]) {
                if (time + delay < arrivals[to]) heap.emplace(arrivals[to] = time + delay, to);
            }
        }
        int latest = *max_element(arrivals.begin() + 1, arrivals.end());
        return latest == INT_MAX ? -1 : latest;
    }
};
