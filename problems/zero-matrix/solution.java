// The top row marks the columns to clear: a zero written there is one that it would get anyway.
// Whether it had a zero of its own is noted first, and acted on last. O(cells) time, O(1) space.
class Solution {
    public void setZeroes(int[][] matrix) {
        int rows = matrix.length, cols = matrix[0].length;
        boolean clearsTop = hasZero(matrix[0]);
        for (int row = 1; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (matrix[row][col] == 0) matrix[0][col] = 0;
            }
        }
        for (int row = 1; row < rows; row++) {
            boolean clearsRow = hasZero(matrix[row]);
            for (int col = 0; col < cols; col++) {
                if (clearsRow || matrix[0][col] == 0) matrix[row][col] = 0;
            }
        }
        if (clearsTop) Arrays.fill(matrix[0], 0);
    }

    private boolean hasZero(int[] row) {
        return Arrays.stream(row).anyMatch(value -> value == 0);
    }
}
