class Solution {
    private boolean[] cols, rising, falling;

    // Backtracking by rows, with flags for the columns and diagonals in use. O(n * n!) at most.
    public List<List<String>> solveNQueens(int n) {
        cols = new boolean[n];
        rising = new boolean[2 * n];
        falling = new boolean[2 * n];
        List<List<String>> result = new ArrayList<>();
        place(n, new ArrayList<>(), result);
        return result;
    }

    private void place(int n, List<String> board, List<List<String>> result) {
        int row = board.size();
        if (row == n) {
            result.add(new ArrayList<>(board));
            return;
        }
        for (int col = 0; col < n; col++) {
            if (cols[col] || rising[row + col] || falling[row - col + n]) continue;
            cols[col] = rising[row + col] = falling[row - col + n] = true;
            board.add(".".repeat(col) + "Q" + ".".repeat(n - col - 1));
            place(n, board, result);
            board.remove(row);
            cols[col] = rising[row + col] = falling[row - col + n] = false;
        }
    }
}
