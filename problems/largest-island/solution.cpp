// A depth-first search sinks each cell that it counts, so none counts twice. O(cells) time.
class Solution {
    int sink(vector<vector<int>>& grid, int r, int c) {
        int rows = grid.size(), cols = grid[0].size();
        if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] == 0) return 0;
        grid[r][c] = 0;
        return 1 + sink(grid, r - 1, c) + sink(grid, r + 1, c) + sink(grid, r, c - 1) +
               sink(grid, r, c + 1);
    }

public:
    int maxAreaOfIsland(vector<vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size(), largest = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) largest = max(largest, sink(grid, r, c));
        }
        return largest;
    }
};
