import { Heap } from "@shared/heap.ts";

/**
 * Sweeps the queries in rising order. A heap by size holds the intervals that have started, and one
 * that has ended is dropped when it comes to the top. O(n log n) time, O(n) space.
 */
export function minInterval(intervals: number[][], queries: number[]): number[] {
  const upcoming = intervals.toSorted((a, b) => b[0] - a[0]);
  const heap = new Heap<{ size: number; right: number }>((a, b) => a.size - b.size);
  const answers = new Map<number, number>();
  for (const query of queries.toSorted((a, b) => a - b)) {
    while (upcoming.length > 0 && upcoming.at(-1)![0] <= query) {
      const [left, right] = upcoming.pop()!;
      heap.push({ size: right - left + 1, right });
    }
    while (heap.length > 0 && heap.peek().right < query) heap.pop();
    answers.set(query, heap.length > 0 ? heap.peek().size : -1);
  }
  return queries.map((query) => answers.get(query)!);
}
