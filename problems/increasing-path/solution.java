class Solution {
    private static final int[][] MOVES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    // Depth-first search with a memo of the longest path from each cell. O(m * n) time.
    public int longestIncreasingPath(int[][] matrix) {
        int[][] memo = new int[matrix.length][matrix[0].length];
        int longest = 0;
        for (int row = 0; row < matrix.length; row++) {
            for (int col = 0; col < matrix[0].length; col++) {
                longest = Math.max(longest, longestFrom(matrix, memo, row, col));
            }
        }
        return longest;
    }

    private int longestFrom(int[][] matrix, int[][] memo, int row, int col) {
        if (memo[row][col] > 0) return memo[row][col];
        int length = 1;
        for (int[] move : MOVES) {
            int r = row + move[0], c = col + move[1];
            if (r < 0 || r >= matrix.length || c < 0 || c >= matrix[0].length) continue;
            if (matrix[r][c] > matrix[row][col]) {
                length = Math.max(length, 1 + longestFrom(matrix, memo, r, c));
            }
        }
        memo[row][col] = length;
        return length;
    }
}
