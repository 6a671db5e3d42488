// A clockwise turn is a transpose, and then a reversal of each row. Both are only swaps. O(n²)
// time, O(1) space.
class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        for (int row = 0; row < ssize(matrix); row++) {
            for (int col = 0; col < row; col++) swap(matrix[row][col], matrix[col][row]);
        }
        for (auto& line : matrix) ranges::reverse(line);
    }
};
