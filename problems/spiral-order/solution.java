// Four bounds enclose what is left. Read one side at a time, and move its bound inwards. O(cells)
// time, O(1) space besides the answer.
class Solution {
    public List<Integer> spiralOrder(int[][] matrix) {
        List<Integer> order = new ArrayList<>();
        int top = 0, bottom = matrix.length - 1, left = 0, right = matrix[0].length - 1;
        while (top <= bottom && left <= right) {
            for (int col = left; col <= right; col++) order.add(matrix[top][col]);
            top++;
            for (int row = top; row <= bottom; row++) order.add(matrix[row][right]);
            right--;
            if (top > bottom || left > right) break;
            for (int col = right; col >= left; col--) order.add(matrix[bottom][col]);
            bottom--;
            for (int row = bottom; row >= top; row--) order.add(matrix[row][left]);
            left++;
        }
        return order;
    }
}
