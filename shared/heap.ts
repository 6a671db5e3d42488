/**
 * A priority queue: items leave in the order that `sort(compare)` would give, with ties in no set
 * order. `push` and `pop` cost O(log length), `peek` and `length` O(1).
 *
 * @example Take the nearest first
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { Heap } from "@shared/heap.ts";
 *
 * const stops = new Heap((a, b) => a.km - b.km, [{ name: "mill", km: 9 }]);
 * stops.push({ name: "ford", km: 2 });
 * assertEquals(stops.pop().name, "ford");
 * assertEquals(stops.peek().name, "mill");
 * ```
 */
export class Heap<T> {
  // A binary tree, level after level. No item comes before its parent, at `(index - 1) >> 1`.
  readonly #items: T[];
  readonly #compare: (a: T, b: T) => number;

  /** `compare(a, b)` is negative when `a` should leave first. O(number of items). */
  constructor(compare: (a: T, b: T) => number, items: Iterable<T> = []) {
    this.#compare = compare;
    this.#items = [...items];
    for (let at = (this.length >> 1) - 1; at >= 0; at--) this.#sink(this.#items[at], at);
  }

  /** How many items wait. */
  get length(): number {
    return this.#items.length;
  }

  /** Adds an item. */
  push(item: T): void {
    const items = this.#items;
    let at = items.length;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (this.#compare(item, items[parent]) >= 0) break;
      items[at] = items[parent];
      at = parent;
    }
    items[at] = item;
  }

  /** The first item, which stays. Throws when the heap is empty. */
  peek(): T {
    if (this.length === 0) throw new RangeError("The heap is empty");
    return this.#items[0];
  }

  /** Removes and returns the first item. Throws when the heap is empty. */
  pop(): T {
    const first = this.peek();
    const last = this.#items.pop() as T;
    if (this.length > 0) this.#sink(last, 0);
    return first;
  }

  /** The waiting items, the first one first and the rest in no set order. O(length). */
  [Symbol.iterator](): IterableIterator<T> {
    return this.#items.values();
  }

  /** Stores `item` at index `at`, or as far below it as the order needs. */
  #sink(item: T, at: number): void {
    const items = this.#items;
    for (let child = 2 * at + 1; child < items.length; child = 2 * at + 1) {
      if (child + 1 < items.length && this.#compare(items[child + 1], items[child]) < 0) child++;
      if (this.#compare(items[child], item) >= 0) break;
      items[at] = items[child];
      at = child;
    }
    items[at] = item;
  }
}
