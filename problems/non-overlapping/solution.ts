/**
 * Of the intervals that still fit, keep the one that ends first: no other leaves more room for the
 * rest. O(n log n) time.
 */
export function eraseOverlapIntervals(intervals: number[][]): number {
  let prevEnd = -Infinity, removed = 0;
  for (const [start, end] of intervals.toSorted((a, b) => a[1] - b[1])) {
    if (start >= prevEnd) prevEnd = end;
    else removed++;
  }
  return removed;
}
