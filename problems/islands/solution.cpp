// Each land cell that is still there starts a new island. Count it, and sink all of it with a
// depth-first search. O(cells) time and space.
class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        int islands = 0;
        for (int row = 0; row < ssize(grid); row++) {
            for (int col = 0; col < ssize(grid[0]); col++) {
                if (grid[row][col] != '1') continue;
                sink(grid, row, col);
                islands++;
            }
        }
        return islands;
    }

private:
    void sink(vector<vector<char>>& grid, int row, int col) {
        if (row < 0 || row >= ssize(grid) || col < 0 || col >= ssize(grid[0])) return;
        if (grid[row][col] != '1') return;
        grid[row][col] = '0';
        sink(grid, row - 1, col);
        sink(grid, row + 1, col);
        sink(grid, row, col - 1);
        sink(grid, row, col + 1);
    }
};
