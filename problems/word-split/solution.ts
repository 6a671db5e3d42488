/**
 * `dp[i]` says whether the first i letters can be split. Each such prefix is extended by every word
 * that matches after it. O(n × total length of the words) time, O(n) space.
 */
export function wordBreak(s: string, wordDict: string[]): boolean {
  const dp = new Array<boolean>(s.length + 1).fill(false);
  dp[0] = true;
  for (let start = 0; start < s.length; start++) {
    if (!dp[start]) continue;
    for (const word of wordDict) {
      if (s.startsWith(word, start)) dp[start + word.length] = true;
    }
  }
  return dp[s.length];
}
