class Solution:
    """`dp[i]` says whether the first i letters can be split. Each such prefix is extended by every
    word that matches after it. O(n × total length of the words) time, O(n) space.
    """

    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        dp = [True] + [False] * len(s)
        for start in range(len(s)):
            if dp[start]:
                for word in wordDict:
                    if s.startswith(word, start):
                        dp[start + len(word)] = True
        return dp[-1]
