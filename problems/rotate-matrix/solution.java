// A clockwise turn is a transpose, and then a reversal of each row. Both are only swaps. O(n²)
// time, O(1) space.
class Solution {
    public void rotate(int[][] matrix) {
        int n = matrix.length;
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < row; col++) swap(matrix, row, col, col, row);
        }
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n / 2; col++) swap(matrix, row, col, row, n - 1 - col);
        }
    }

    private void swap(int[][] matrix, int r1, int c1, int r2, int c2) {
        int value = matrix[r1][c1];
        matrix[r1][c1] = matrix[r2][c2];
        matrix[r2][c2] = value;
    }
}
