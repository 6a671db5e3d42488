// `dp[i]` counts the decodings of the first i digits. The last letter took one digit, which is not
// 0, or two, which make 10 to 26. O(n) time and space.
class Solution {
    public int numDecodings(String s) {
        int n = s.length();
        int[] dp = new int[n + 1];
        dp[0] = 1;
        for (int i = 1; i <= n; i++) {
            if (s.charAt(i - 1) != '0') dp[i] += dp[i - 1];
            int pair = i >= 2 ? Integer.parseInt(s.substring(i - 2, i)) : 0;
            if (pair >= 10 && pair <= 26) dp[i] += dp[i - 2];
        }
        return dp[n];
    }
}
