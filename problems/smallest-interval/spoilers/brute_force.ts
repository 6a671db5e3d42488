/** Tries every interval for every query. O(n²) time. */
export function minInterval(intervals: number[][], queries: number[]): number[] {
  if (intervals.length * queries.length > 1e6) {
    throw new RangeError("Too large for the brute force");
  }
  return queries.map((query) => {
    let least = Infinity;
    for (const [left, right] of intervals) {
      if (left <= query && query <= right) least = Math.min(least, right - left + 1);
    }
    return least === Infinity ? -1 : least;
  });
}
