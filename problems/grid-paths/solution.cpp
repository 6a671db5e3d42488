// The paths to a cell are those to the cell above plus those to the cell on its left. One row is
// enough: `dp[col]` still holds the row above when it is read. O(m n) time, O(n) space.
class Solution {
public:
    int uniquePaths(int m, int n) {
        vector<int> dp(n, 1);
        for (int row = 1; row < m; row++) {
            for (int col = 1; col < n; col++) dp[col] += dp[col - 1];
        }
        return dp[n - 1];
    }
};
