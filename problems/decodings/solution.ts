/**
 * `dp[i]` counts the decodings of the first i digits. The last letter took one digit, which is not
 * 0, or two, which make 10 to 26. O(n) time and space.
 */
export function numDecodings(s: string): number {
  const dp = [1];
  for (let i = 1; i <= s.length; i++) {
    dp[i] = s[i - 1] === "0" ? 0 : dp[i - 1];
    const pair = Number(s.substring(i - 2, i));
    if (pair >= 10 && pair <= 26) dp[i] += dp[i - 2];
  }
  return dp[s.length];
}
