/** Compares every pair. O(n²). */
export function canAttendMeetings(intervals: number[][]): boolean {
  if (intervals.length > 2000) throw new RangeError("Too many for brute force");
  return intervals.every((a, i) =>
    intervals.every((b, j) => i === j || a[1] <= b[0] || b[1] <= a[0])
  );
}
