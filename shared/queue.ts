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
  // A ring whose size is a power of two, so that `& mask` wraps an index. It is never left full.
  #ring: T[] = new Array<T>(16);
  #mask = 15;
  #head = 0;
  #tail = 0;

  constructor(items: Iterable<T> = []) {
    for (const item of items) this.push(item);
  }

  /** How many items wait. */
  get length(): number {
    return (this.#tail - this.#head) & this.#mask;
  }

  /** Adds an item at the back. */
  push(item: T): void {
    this.#ring[this.#tail] = item;
    this.#tail = (this.#tail + 1) & this.#mask;
    if (this.#tail === this.#head) this.#grow();
  }

  /** The front item, which stays. Throws when the queue is empty. */
  peek(): T {
    if (this.#head === this.#tail) throw new RangeError("The queue is empty");
    return this.#ring[this.#head];
  }

  /** Removes and returns the front item. Throws when the queue is empty. */
  shift(): T {
    const item = this.peek();
    // Let go of objects. Numbers stay, which keeps a ring of numbers in V8's fastest layout.
    if (typeof item !== "number") this.#ring[this.#head] = undefined as T;
    this.#head = (this.#head + 1) & this.#mask;
    return item;
  }

  /** The waiting items, front first, without removing them. O(length). */
  *[Symbol.iterator](): IterableIterator<T> {
    for (let i = 0; i < this.length; i++) yield this.#ring[(this.#head + i) & this.#mask];
  }

  #grow(): void {
    const size = this.#ring.length;
    const larger = new Array<T>(size * 2);
    for (let i = 0; i < size; i++) larger[i] = this.#ring[(this.#head + i) & this.#mask];
    this.#ring = larger;
    this.#mask = size * 2 - 1;
    this.#head = 0;
    this.#tail = size;
  }
}
