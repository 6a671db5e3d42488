/** Follows every path that repeats no node. Exponential time. */
export function networkDelayTime(times: number[][], n: number, k: number): number {
  const earliest = new Array<number>(n + 1).fill(Infinity);
  let paths = 0;
  function follow(path: number[], time: number): void {
    if (++paths > 2000) throw new RangeError("Too large for the brute force");
    const node = path.at(-1)!;
    earliest[node] = Math.min(earliest[node], time);
    for (const [from, to, delay] of times) {
      if (from === node && !path.includes(to)) follow([...path, to], time + delay);
    }
  }
  follow([k], 0);
  const latest = Math.max(...earliest.slice(1));
  return latest === Infinity ? -1 : latest;
}
