/** Tries every order of the tasks, and starts each as early as it may. O(m!) time. */
export function leastInterval(tasks: string[], n: number): number {
  if (tasks.length > 7) throw new RangeError("Too large for the brute force");
  function finish(left: string[], time: number, readyAt: Record<string, number>): number {
    if (left.length === 0) return time;
    return Math.min(...[...new Set(left)].map((task) => {
      const end = Math.max(time, readyAt[task] ?? 0) + 1;
      return finish(left.toSpliced(left.indexOf(task), 1), end, { ...readyAt, [task]: end + n });
    }));
  }
  return finish(tasks, 0, {});
}
