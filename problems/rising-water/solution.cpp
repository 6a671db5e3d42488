// Dijkstra's algorithm, where a path costs its highest cell. O(n² log n) time, O(n²) space.
class Solution {
public:
    int swimInWater(vector<vector<int>>& grid) {
        const int directions[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        int n = grid.size();
        vector<vector<bool>> seen(n, vector<bool>(n));
        using Entry = tuple<int, int, int>;  // The level that is needed, the row and the column.
        priority_queue<Entry, vector<Entry>, greater<>> heap;
        heap.emplace(grid[0][0], 0, 0);
        seen[0][0] = true;
        while (true) {
            auto [level, row, col] = heap.top();
            heap.pop();
            if (row == n - 1 && col == n - 1) return level;
            for (auto [dr, dc] : directions) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c]) continue;
                seen[r][c] = true;
                heap.emplace(max(level, grid[r][c]), r, c);
            }
        }
    }
};
