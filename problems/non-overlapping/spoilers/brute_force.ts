/** For each booking, finds the longest chain that ends with it, from all the earlier ones. O(n²). */
export function eraseOverlapIntervals(intervals: number[][]): number {
  if (intervals.length > 2000) throw new RangeError("Too many for brute force");
  const sorted = intervals.toSorted((a, b) => a[0] - b[0]), chain = sorted.map(() => 1);
  for (let i = 0; i < sorted.length; i++) {
    for (let j = 0; j < i; j++) {
      if (sorted[j][1] <= sorted[i][0]) chain[i] = Math.max(chain[i], chain[j] + 1);
    }
  }
  return sorted.length - chain.reduce((a, b) => Math.max(a, b));
}
