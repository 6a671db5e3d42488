// A search from the border marks the regions that stay, and the rest is filled. O(cells) time.
class Solution {
    private static final char SAFE = '#';

    public void solve(char[][] board) {
        int rows = board.length, cols = board[0].length;
        for (int r = 0; r < rows; r++) {
            mark(board, r, 0);
            mark(board, r, cols - 1);
        }
        for (int c = 0; c < cols; c++) {
            mark(board, 0, c);
            mark(board, rows - 1, c);
        }
        for (char[] row : board) {
            for (int c = 0; c < cols; c++) row[c] = row[c] == SAFE ? 'O' : 'X';
        }
    }

    private void mark(char[][] board, int r, int c) {
        if (r < 0 || r >= board.length || c < 0 || c >= board[0].length) return;
        if (board[r][c] != 'O') return;
        board[r][c] = SAFE;
        mark(board, r - 1, c);
        mark(board, r + 1, c);
        mark(board, r, c - 1);
        mark(board, r, c + 1);
    }
}
