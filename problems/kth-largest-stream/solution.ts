import { Heap } from "@shared/heap.ts";

/** A min-heap keeps the k largest numbers, so its top is the answer. O(log k) a number. */
export class KthLargest {
  readonly #k: number;
  readonly #heap = new Heap<number>((a, b) => a - b);

  constructor(k: number, nums: number[]) {
    this.#k = k;
    for (const num of nums) this.add(num);
  }

  add(val: number): number {
    this.#heap.push(val);
    if (this.#heap.length > this.#k) this.#heap.pop();
    return this.#heap.peek();
  }
}
