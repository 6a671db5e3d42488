class Solution {
    // Read row after row, the cells are one sorted list: binary search it. O(log(m*n)) time.
    public boolean searchMatrix(int[][] matrix, int target) {
        int cols = matrix[0].length;
        int low = 0, high = matrix.length * cols - 1;
        while (low <= high) {
            int middle = low + (high - low) / 2;
            int value = matrix[middle / cols][middle % cols];
            if (value == target) return true;
            if (value < target) low = middle + 1;
            else high = middle - 1;
        }
        return false;
    }
}
