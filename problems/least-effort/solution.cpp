// Dijkstra's algorithm, where a path costs its largest step. Extending a path never makes it
// cheaper, so the first path popped for a cell is its best. O(n log n) time for n cells, O(n)
// space.
class Solution {
public:
    int minimumEffortPath(vector<vector<int>>& heights) {
        const int directions[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        int rows = heights.size(), cols = heights[0].size();
        vector<vector<bool>> settled(rows, vector<bool>(cols));
        using Path = tuple<int, int, int>;  // Effort, row, column.
        priority_queue<Path, vector<Path>, greater<Path>> heap;
        heap.emplace(0, 0, 0);
        while (true) {
            auto [effort, row, col] = heap.top();
            heap.pop();
            if (row == rows - 1 && col == cols - 1) return effort;
            if (settled[row][col]) continue;
            settled[row][col] = true;
            for (auto [dr, dc] : directions) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols || settled[r][c]) continue;
                heap.emplace(max(effort, abs(heights[r][c] - heights[row][col])), r, c);
            }
        }
    }
};
