// Four bounds enclose what is left. Read one side at a time, and move its bound inwards. O(cells)
// time, O(1) space besides the answer.
class Solution {
public:
    vector<int> spiralOrder(vector<vector<int>>& matrix) {
        vector<int> order;
        int top = 0, bottom = matrix.size() - 1, left = 0, right = matrix[0].size() - 1;
        while (top <= bottom && left <= right) {
            for (int col = left; col <= right; col++) order.push_back(matrix[top][col]);
            top++;
            for (int row = top; row <= bottom; row++) order.push_back(matrix[row][right]);
            right--;
            if (top > bottom || left > right) break;
            for (int col = right; col >= left; col--) order.push_back(matrix[bottom][col]);
            bottom--;
            for (int row = bottom; row >= top; row--) order.push_back(matrix[row][left]);
            left++;
        }
        return order;
    }
};
