// `dp[i]` says whether the first i letters can be split. Each such prefix is extended by every word
// that matches after it. O(n × total length of the words) time, O(n) space.
class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        vector<bool> dp(s.size() + 1);
        dp[0] = true;
        for (size_t start = 0; start < s.size(); start++) {
            if (!dp[start]) continue;
            for (const string& word : wordDict) {
                if (s.compare(start, word.size(), word) == 0) dp[start + word.size()] = true;
            }
        }
        return dp[s.size()];
    }
};
