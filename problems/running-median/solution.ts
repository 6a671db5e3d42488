import { Heap } from "@shared/heap.ts";

/**
 * A max-heap holds the lower half, and a min-heap the upper. `lower` has as many numbers, or one
 * more, so the median is at the tops. Adding takes O(log n) time, and asking O(1).
 */
export class MedianFinder {
  readonly #lower = new Heap<number>((a, b) => b - a);
  readonly #upper = new Heap<number>((a, b) => a - b);

  addNum(num: number): void {
    // Passing through `lower` hands on whichever number belongs above all the others there.
    this.#lower.push(num);
    this.#upper.push(this.#lower.pop());
    if (this.#upper.length > this.#lower.length) this.#lower.push(this.#upper.pop());
  }

  findMedian(): number {
    if (this.#lower.length > this.#upper.length) return this.#lower.peek();
    return (this.#lower.peek() + this.#upper.peek()) / 2;
  }
}
