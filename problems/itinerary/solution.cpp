// Hierholzer's algorithm: take the first unused ticket each time, and record an airport once it
// has none left. That gives the journey backwards. O(n log n) time, O(n) space.
class Solution {
public:
    vector<string> findItinerary(vector<vector<string>>& tickets) {
        unordered_map<string, multiset<string>> destinations;
        for (const auto& ticket : tickets) destinations[ticket[0]].insert(ticket[1]);
        vector<string> route, path = {"JFK"};
        while (!path.empty()) {
            auto& unused = destinations[path.back()];
            if (unused.empty()) {
                route.push_back(path.back());
                path.pop_back();
            } else {
                path.push_back(*unused.begin());
                unused.erase(unused.begin());
            }
        }
        reverse(route.begin(), route.end());
        return route;
    }
};
