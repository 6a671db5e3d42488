class Solution:
    """`dp[i]` counts the decodings of the first i digits. The last letter took one digit, which is
    not 0, or two, which make 10 to 26. O(n) time and space.
    """

    def numDecodings(self, s: str) -> int:
        dp = [1] + [0] * len(s)
        for i in range(1, len(s) + 1):
            if s[i - 1] != "0":
                dp[i] += dp[i - 1]
            if i >= 2 and 10 <= int(s[i - 2 : i]) <= 26:
                dp[i] += dp[i - 2]
        return dp[-1]
