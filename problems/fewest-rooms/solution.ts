import { Heap } from "@shared/heap.ts";

/**
 * Takes the meetings as they start. The heap holds the time at which each hired room falls free,
 * and a room is hired only if even the first of those is too late. O(n log n).
 */
export function minMeetingRooms(intervals: number[][]): number {
  const freeFrom = new Heap<number>((a, b) => a - b);
  for (const [start, end] of intervals.toSorted((a, b) => a[0] - b[0])) {
    if (freeFrom.length > 0 && freeFrom.peek() <= start) freeFrom.pop();
    freeFrom.push(end);
  }
  return freeFrom.length;
}
