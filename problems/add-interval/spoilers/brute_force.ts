/** Keeps each start and each end that no interval carries on past, and pairs them up. O(n²). */
export function insert(intervals: number[][], newInterval: number[]): number[][] {
  if (intervals.length > 1000) throw new RangeError("Too many for brute force");
  const all = [...intervals, newInterval];
  const rising = (points: number[]): number[] => [...new Set(points)].sort((a, b) => a - b);
  const starts = rising(all.map(([start]) => start)).filter((point) =>
    !all.some(([start, end]) => start < point && point <= end)
  );
  const ends = rising(all.map(([, end]) => end)).filter((point) =>
    !all.some(([start, end]) => start <= point && point < end)
  );
  return starts.map((start, i) => [start, ends[i]]);
}
