/**
 * In order of their starts, an interval can overlap only the last merged one. O(n log n) time, O(n)
 * space.
 */
export function merge(intervals: number[][]): number[][] {
  const merged: number[][] = [];
  for (const [start, end] of intervals.toSorted((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}
