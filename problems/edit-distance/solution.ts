/**
 * `dp[i][j]` is the fewest edits from the first i letters of `word1` to the first j of `word2`. The
 * last step deletes a letter, inserts one, or pairs the two last letters. O(m n) time and space.
 */
export function minDistance(word1: string, word2: string): number {
  const m = word1.length, n = word2.length;
  const dp = Array.from({ length: m + 1 }, (): number[] => []);
  for (let i = 0; i <= m; i++) dp[i][0] = i;
  for (let j = 1; j <= n; j++) dp[0][j] = j;
  for (let i = 1; i <= m; i++) {
    for (let j = 1; j <= n; j++) {
      const remove = dp[i - 1][j] + 1;
      const insert = dp[i][j - 1] + 1;
      const pair = dp[i - 1][j - 1] + (word1[i - 1] === word2[j - 1] ? 0 : 1);
      dp[i][j] = Math.min(remove, insert, pair);
    }
  }
  return dp[m][n];
}
