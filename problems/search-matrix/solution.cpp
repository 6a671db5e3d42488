class Solution {
public:
    // Read row after row, the cells are one sorted list: binary search it. O(log(m*n)) time.
    bool searchMatrix(vector<vector<int>>& matrix, int target) {
        int rows = matrix.size(), cols = matrix[0].size();
        int low = 0, high = rows * cols - 1;
        while (low <= high) {
            int middle = low + (high - low) / 2;
            int value = matrix[middle / cols][middle % cols];
            if (value == target) return true;
            if (value < target) low = middle + 1;
            else high = middle - 1;
        }
        return false;
    }
};
