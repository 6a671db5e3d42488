class Solution {
public:
    // Marks the digits seen in each row, column and box. One pass over the 81 cells.
    bool isValidSudoku(vector<vector<char>>& board) {
        bool rows[9][9]{}, cols[9][9]{}, boxes[9][9]{};
        for (int row = 0; row < 9; row++) {
            for (int col = 0; col < 9; col++) {
                if (board[row][col] == '.') continue;
                int digit = board[row][col] - '1', box = row / 3 * 3 + col / 3;
                if (rows[row][digit] || cols[col][digit] || boxes[box][digit]) return false;
                rows[row][digit] = cols[col][digit] = boxes[box][digit] = true;
            }
        }
        return true;
    }
};
