import { Heap } from "@shared/heap.ts";

/** A min-heap keeps the k largest so far, so its top is the answer. O(n log k) time, O(k) space. */
export function findKthLargest(nums: number[], k: number): number {
  const heap = new Heap<number>((a, b) => a - b);
  for (const num of nums) {
    heap.push(num);
    if (heap.length > k) heap.pop();
  }
  return heap.peek();
}
