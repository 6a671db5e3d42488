import { Heap } from "@shared/heap.ts";

/** A max-heap gives the two heaviest stones in each round. O(n log n) time, O(n) space. */
export function lastStoneWeight(stones: number[]): number {
  const heap = new Heap((a, b) => b - a, stones);
  while (heap.length > 1) {
    const rest = heap.pop() - heap.pop();
    if (rest > 0) heap.push(rest);
  }
  return heap.length > 0 ? heap.peek() : 0;
}
