class Solution {
public:
    // matches[i][j] says whether s from i matches p from j. O(m * n) time.
    bool isMatch(string s, string p) {
        int m = s.size(), n = p.size();
        vector<vector<bool>> matches(m + 1, vector<bool>(n + 1));
        matches[m][n] = true;
        for (int i = m; i >= 0; i--) {
            for (int j = n - 1; j >= 0; j--) {
                bool first = i < m && (p[j] == s[i] || p[j] == '.');
                if (j + 1 < n && p[j + 1] == '*') {
                    matches[i][j] = matches[i][j + 2] || (first && matches[i + 1][j]);
                } else {
                    matches[i][j] = first && matches[i + 1][j + 1];
                }
            }
        }
        return matches[0][0];
    }
};
