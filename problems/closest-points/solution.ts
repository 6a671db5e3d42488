import { Heap } from "@shared/heap.ts";

/** A max-heap keeps the k closest so far, and drops its furthest. O(n log k) time, O(k) space. */
export function kClosest(points: number[][], k: number): number[][] {
  const squared = ([x, y]: number[]): number => x * x + y * y;
  const heap = new Heap<number[]>((a, b) => squared(b) - squared(a));
  for (const point of points) {
    heap.push(point);
    if (heap.length > k) heap.pop();
  }
  return [...heap];
}
