/** For the balloons between two that stay, tries each as the last to burst. O(n³) time. */
export function maxCoins(nums: number[]): number {
  const row = [1, ...nums, 1];
  const best = row.map(() => row.map(() => 0));
  for (let left = row.length - 1; left >= 0; left--) {
    for (let right = left; right < row.length; right++) {
      for (let last = left + 1; last < right; last++) {
        const coins = best[left][last] + row[left] * row[last] * row[right] + best[last][right];
        best[left][right] = Math.max(best[left][right], coins);
      }
    }
  }
  return best[0][row.length - 1];
}
