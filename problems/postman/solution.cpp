// Two pointers slide a range over the sorted altitudes. If a breadth-first search within it reaches
// every stop, the floor rises, and otherwise the ceiling does. O(C²) time for C cells.
class Solution {
public:
    int minFatigue(vector<string>& village, vector<vector<int>>& altitudes) {
        int n = village.size();
        vector<pair<int, int>> stops;
        set<int> distinct;
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) {
                if (village[row][col] != '.') stops.emplace_back(row, col);
                distinct.insert(altitudes[row][col]);
            }
        }
        vector<int> levels(distinct.begin(), distinct.end());
        int best = INT_MAX;
        for (size_t low = 0, high = 0; low <= high && high < levels.size();) {
            if (connects(altitudes, stops, levels[low], levels[high])) {
                best = min(best, levels[high] - levels[low]);
                low++;
            } else {
                high++;
            }
        }
        return best;
    }

private:
    bool connects(const vector<vector<int>>& altitudes, const vector<pair<int, int>>& stops,
                  int floor, int ceiling) {
        int n = altitudes.size();
        auto allowed = [&](int r, int c) {
            return floor <= altitudes[r][c] && altitudes[r][c] <= ceiling;
        };
        for (auto [r, c] : stops) {
            if (!allowed(r, c)) return false;
        }
        vector<vector<char>> seen(n, vector<char>(n));
        queue<pair<int, int>> pending;
        seen[stops[0].first][stops[0].second] = true;
        pending.push(stops[0]);
        while (!pending.empty()) {
            auto [row, col] = pending.front();
            pending.pop();
            for (int r = max(row - 1, 0); r <= min(row + 1, n - 1); r++) {
                for (int c = max(col - 1, 0); c <= min(col + 1, n - 1); c++) {
                    if (seen[r][c] || !allowed(r, c)) continue;
                    seen[r][c] = true;
                    pending.emplace(r, c);
                }
            }
        }
        return ranges::all_of(stops, [&](auto stop) { return seen[stop.first][stop.second]; });
    }
};
