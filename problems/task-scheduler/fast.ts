/** The commonest letters set a frame, and the other tasks fill its gaps or stretch it. O(m) time. */
export function leastInterval(tasks: string[], n: number): number {
  const counts = new Array<number>(26).fill(0);
  for (const task of tasks) counts[task.charCodeAt(0) - 65]++;
  const most = Math.max(...counts), tied = counts.filter((count) => count === most).length;
  return Math.max(tasks.length, (most - 1) * (n + 1) + tied);
}
