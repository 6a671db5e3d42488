import { Heap } from "@shared/heap.ts";

/**
 * Take the intervals by start. A min-heap holds the end time of each room, and a room is added only
 * if even the earliest is too late. O(n log n) time, O(n) space.
 */
export function minMeetingRooms(intervals: number[][]): number {
  const ends = new Heap<number>((a, b) => a - b);
  for (const [start, end] of intervals.toSorted((a, b) => a[0] - b[0])) {
    if (ends.length > 0 && ends.peek() <= start) ends.pop();
    ends.push(end);
  }
  return ends.length;
}
