import { Heap } from "@shared/heap.ts";

/** Dijkstra's algorithm: a node first leaves the heap at its earliest time. O(E log n) time. */
export function networkDelayTime(times: number[][], n: number, k: number): number {
  const leaving = Map.groupBy(times, ([from]) => from), arrivals = new Map<number, number>();
  const heap = new Heap((a, b) => a.time - b.time, [{ node: k, time: 0 }]);
  while (heap.length > 0) {
    const { node, time } = heap.pop();
    if (arrivals.has(node)) continue;
    arrivals.set(node, time);
    for (const [, to, delay] of leaving.get(node) ?? []) {
      heap.push({ node: to, time: time + delay });
    }
  }
  return arrivals.size === n ? Math.max(...arrivals.values()) : -1;
}
