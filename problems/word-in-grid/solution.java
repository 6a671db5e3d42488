// Backtracking from every cell. A cell is blanked while it is on the path, and restored afterwards,
// since another path may need it. O(cells × 3^length) time, O(length) space.
class Solution {
    public boolean exist(char[][] board, String word) {
        for (int row = 0; row < board.length; row++) {
            for (int col = 0; col < board[0].length; col++) {
                if (dfs(board, word, row, col, 0)) return true;
            }
        }
        return false;
    }

    private boolean dfs(char[][] board, String word, int row, int col, int i) {
        if (i == word.length()) return true;
        if (row < 0 || row >= board.length || col < 0 || col >= board[0].length) return false;
        if (board[row][col] != word.charAt(i)) return false;
        board[row][col] = '#';
        boolean found = dfs(board, word, row - 1, col, i + 1) ||
            dfs(board, word, row + 1, col, i + 1) || dfs(board, word, row, col - 1, i + 1) ||
            dfs(board, word, row, col + 1, i + 1);
        board[row][col] = word.charAt(i);
        return found;
    }
}
