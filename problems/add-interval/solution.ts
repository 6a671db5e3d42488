/**
 * An interval lies wholly before the new one, lies wholly after it, or merges into it. O(n) time
 * and space.
 */
export function insert(intervals: number[][], newInterval: number[]): number[][] {
  const before: number[][] = [], after: number[][] = [];
  let [from, to] = newInterval;
  for (const [start, end] of intervals) {
    if (end < from) before.push([start, end]);
    else if (start > to) after.push([start, end]);
    else [from, to] = [Math.min(from, start), Math.max(to, end)];
  }
  return [...before, [from, to], ...after];
}
