/**
 * Of the bookings that still fit, keeps the one that ends first: no other leaves more room for the
 * rest. O(n log n) for the sort.
 */
export function eraseOverlapIntervals(intervals: number[][]): number {
  let freeFrom = -Infinity, cancelled = 0;
  for (const [start, end] of intervals.toSorted((a, b) => a[1] - b[1])) {
    if (start >= freeFrom) freeFrom = end;
    else cancelled++;
  }
  return cancelled;
}
