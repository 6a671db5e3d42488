// A search from the border marks the regions that stay, and the rest is filled. O(cells) time.
class Solution {
    static constexpr char SAFE = '#';

    void mark(vector<vector<char>>& board, int r, int c) {
        int rows = board.size(), cols = board[0].size();
        if (r < 0 || r >= rows || c < 0 || c >= cols || board[r][c] != 'O') return;
        board[r][c] = SAFE;
        mark(board, r - 1, c);
        mark(board, r + 1, c);
        mark(board, r, c - 1);
        mark(board, r, c + 1);
    }

public:
    void solve(vector<vector<char>>& board) {
        int rows = board.size(), cols = board[0].size();
        for (int r = 0; r < rows; r++) {
            mark(board, r, 0);
            mark(board, r, cols - 1);
        }
        for (int c = 0; c < cols; c++) {
            mark(board, 0, c);
            mark(board, rows - 1, c);
        }
        for (auto& row : board) {
            for (char& cell : row) cell = cell == SAFE ? 'O' : 'X';
        }
    }
};
