/**
 * In order of their starts, if any two intervals overlap then two neighbours do. O(n log n) time.
 */
export function canAttendMeetings(intervals: number[][]): boolean {
  let prevEnd = 0;
  for (const [start, end] of intervals.toSorted((a, b) => a[0] - b[0])) {
    if (start < prevEnd) return false;
    prevEnd = end;
  }
  return true;
}
