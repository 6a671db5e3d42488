// `dp[i]` says whether the first i letters can be split. Each such prefix is extended by every word
// that matches after it. O(n × total length of the words) time, O(n) space.
class Solution {
    public boolean wordBreak(String s, List<String> wordDict) {
        boolean[] dp = new boolean[s.length() + 1];
        dp[0] = true;
        for (int start = 0; start < s.length(); start++) {
            if (!dp[start]) continue;
            for (String word : wordDict) {
                if (s.startsWith(word, start)) dp[start + word.length()] = true;
            }
        }
        return dp[s.length()];
    }
}
