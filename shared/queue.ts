/**
 * First in, first out. `push` and `shift` cost O(1), averaged over a run, where an array's
 * `shift` can cost O(length).
 *
 * @example Take items until none is left
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { Queue } from "@shared/queue.ts";
 *
 * const queue = new Queue([1]);
 * const order = [];
 * while (queue.length > 0) {
 *   const next = queue.shift();
 *   order.push(next);
 *   if (next < 3) queue.push(next * 2);
 * }
 * assertEquals(order, [1, 2, 4]);
 * ```
 */
export class Queue<T> {
  // A ring whose size is a power of two, so that `& (size - 1)` wraps an index.
  #ring: T[] = new Array<T>(16);
  #head = 0;
  #length = 0;

  constructor(items: Iterable<T> = []) {
    for (const item of items) this.push(item);
  }

  /** How many items wait. */
  get length(): number {
    return this.#length;
  }

  /** Adds an item at the back. */
  push(item: T): void {
    if (this.#length === this.#ring.length) this.#grow();
    this.#ring[(this.#head + this.#length++) & (this.#ring.length - 1)] = item;
  }

  /** The front item, which stays. Throws when the queue is empty. */
  peek(): T {
    if (this.#length === 0) throw new RangeError("The queue is empty");
    return this.#ring[this.#head];
  }

  /** Removes and returns the front item. Throws when the queue is empty. */
  shift(): T {
    const item = this.peek();
    // Let go of objects. Numbers stay, which keeps a ring of numbers in V8's fastest layout.
    if (typeof item !== "number") this.#ring[this.#head] = undefined as T;
    this.#head = (this.#head + 1) & (this.#ring.length - 1);
    this.#length--;
    return item;
  }

  /** The waiting items, front first, without removing them. O(length). */
  *[Symbol.iterator](): IterableIterator<T> {
    for (let i = 0; i < this.#length; i++) {
      yield this.#ring[(this.#head + i) & (this.#ring.length - 1)];
    }
  }

  #grow(): void {
    const size = this.#ring.length;
    const larger = new Array<T>(size * 2);
    for (let i = 0; i < size; i++) larger[i] = this.#ring[(this.#head + i) & (size - 1)];
    this.#ring = larger;
    this.#head = 0;
  }
}
