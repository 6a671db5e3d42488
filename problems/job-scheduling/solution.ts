/** In order of ends, skips each job or adds it to the best before its start. O(n log n) time. */
export function jobScheduling(startTime: number[], endTime: number[], profit: number[]): number {
  const jobs = profit.map((pay, i) => ({ start: startTime[i], end: endTime[i], pay }));
  jobs.sort((a, b) => a.end - b.end);
  const best = [0];
  for (const [i, { start, pay }] of jobs.entries()) {
    let low = 0, high = i;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (jobs[middle].end <= start) low = middle + 1;
      else high = middle;
    }
    best.push(Math.max(best[i], best[low] + pay));
  }
  return best[jobs.length];
}
