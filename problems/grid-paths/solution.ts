/**
 * The paths to a cell are those to the cell above plus those to the cell on its left. One row is
 * enough: `dp[col]` still holds the row above when it is read. O(m n) time, O(n) space.
 */
export function uniquePaths(m: number, n: number): number {
  const dp = new Array<number>(n).fill(1);
  for (let row = 1; row < m; row++) {
    for (let col = 1; col < n; col++) dp[col] += dp[col - 1];
  }
  return dp[n - 1];
}
