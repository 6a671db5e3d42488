/** Counts the meetings under way at each start. O(n²). */
export function minMeetingRooms(intervals: number[][]): number {
  if (intervals.length > 1000) throw new RangeError("Too many for brute force");
  const underWay = (now: number): number =>
    intervals.filter(([start, end]) => start <= now && now < end).length;
  return Math.max(...intervals.map(([start]) => underWay(start)));
}
