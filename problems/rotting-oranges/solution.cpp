// Breadth-first search from all the rotten cells at once. The queue is in order of time, so each
// cell is first reached by its quickest way. O(cells) time and space.
class Solution {
public:
    int orangesRotting(vector<vector<int>>& grid) {
        const int directions[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        int rows = grid.size(), cols = grid[0].size(), fresh = 0, minutes = 0;
        queue<pair<int, int>> rotten;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid[row][col] == 1) fresh++;
                if (grid[row][col] == 2) rotten.emplace(row, col);
            }
        }
        for (; fresh > 0 && !rotten.empty(); minutes++) {
            for (int width = rotten.size(); width > 0; width--) {
                auto [row, col] = rotten.front();
                rotten.pop();
                for (auto [dr, dc] : directions) {
                    int r = row + dr, c = col + dc;
                    if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] != 1) continue;
                    grid[r][c] = 2;
                    fresh--;
                    rotten.emplace(r, c);
                }
            }
        }
        return fresh == 0 ? minutes : -1;
    }
};
