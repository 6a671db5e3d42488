// Backtracking from every cell. A cell is blanked while it is on the path, and restored afterwards,
// since another path may need it. O(cells × 3^length) time, O(length) space.
class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        for (int row = 0; row < ssize(board); row++) {
            for (int col = 0; col < ssize(board[0]); col++) {
                if (dfs(board, word, row, col, 0)) return true;
            }
        }
        return false;
    }

private:
    bool dfs(vector<vector<char>>& board, const string& word, int row, int col, size_t i) {
        if (i == word.size()) return true;
        if (row < 0 || row >= ssize(board) || col < 0 || col >= ssize(board[0])) return false;
        if (board[row][col] != word[i]) return false;
        board[row][col] = '#';
        bool found = dfs(board, word, row - 1, col, i + 1) ||
                     dfs(board, word, row + 1, col, i + 1) ||
                     dfs(board, word, row, col - 1, i + 1) || dfs(board, word, row, col + 1, i + 1);
        board[row][col] = word[i];
        return found;
    }
};
