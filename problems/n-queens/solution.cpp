class Solution {
public:
    // Backtracking by rows, with flags for the columns and diagonals in use. O(n * n!) at most.
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> result;
        vector<string> board(n, string(n, '.'));
        vector<bool> cols(n), rising(2 * n), falling(2 * n);
        function<void(int)> place = [&](int row) {
            if (row == n) {
                result.push_back(board);
                return;
            }
            for (int col = 0; col < n; col++) {
                if (cols[col] || rising[row + col] || falling[row - col + n]) continue;
                cols[col] = rising[row + col] = falling[row - col + n] = true;
                board[row][col] = 'Q';
                place(row + 1);
                board[row][col] = '.';
                cols[col] = rising[row + col] = falling[row - col + n] = false;
            }
        };
        place(0);
        return result;
    }
};
