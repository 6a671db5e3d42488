/** A node of a doubly linked list. A new one links to itself, so unlinking it does nothing. */
class Node {
  prev: Node = this;
  next: Node = this;

  constructor(readonly key: number, public value: number) {}

  unlink(): void {
    this.prev.next = this.next;
    this.next.prev = this.prev;
  }
}

/**
 * A hash map finds a key's node, and a doubly linked list keeps the nodes in order of use. The list
 * is a ring through a sentinel: after it comes the oldest node, and before it the newest. O(1) time
 * a call.
 */
export class LRUCache {
  readonly #nodes = new Map<number, Node>();
  readonly #sentinel = new Node(NaN, NaN);

  constructor(readonly capacity: number) {}

  get(key: number): number {
    const node = this.#nodes.get(key);
    if (!node) return -1;
    this.#moveToEnd(node);
    return node.value;
  }

  put(key: number, value: number): void {
    const node = this.#nodes.get(key) ?? new Node(key, value);
    node.value = value;
    this.#nodes.set(key, node);
    this.#moveToEnd(node);
    if (this.#nodes.size > this.capacity) {
      const oldest = this.#sentinel.next;
      oldest.unlink();
      this.#nodes.delete(oldest.key);
    }
  }

  #moveToEnd(node: Node): void {
    node.unlink();
    node.prev = this.#sentinel.prev;
    node.next = this.#sentinel;
    node.prev.next = node;
    node.next.prev = node;
  }
}
