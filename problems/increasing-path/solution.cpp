class Solution {
public:
    // Depth-first search with a memo of the longest path from each cell. O(m * n) time.
    int longestIncreasingPath(vector<vector<int>>& matrix) {
        rows = matrix.size();
        cols = matrix[0].size();
        memo.assign(rows, vector<int>(cols));
        int longest = 0;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                longest = max(longest, longestFrom(matrix, row, col));
            }
        }
        return longest;
    }

private:
    static constexpr int MOVES[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    int rows, cols;
    vector<vector<int>> memo;

    int longestFrom(const vector<vector<int>>& matrix, int row, int col) {
        if (memo[row][col] > 0) return memo[row][col];
        int length = 1;
        for (auto [down, right] : MOVES) {
            int r = row + down, c = col + right;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (matrix[r][c] > matrix[row][col]) {
                length = max(length, 1 + longestFrom(matrix, r, c));
            }
        }
        return memo[row][col] = length;
    }
};
