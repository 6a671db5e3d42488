/**
 * Pouring the inbox into the outbox puts the oldest on top. Each number moves once, so a call is
 * O(1) amortised.
 */
export class MyQueue {
  readonly #inbox: number[] = [];
  readonly #outbox: number[] = [];

  push(x: number): void {
    this.#inbox.push(x);
  }

  pop(): number {
    this.#refill();
    return this.#outbox.pop()!;
  }

  peek(): number {
    this.#refill();
    return this.#outbox.at(-1)!;
  }

  empty(): boolean {
    return this.#inbox.length === 0 && this.#outbox.length === 0;
  }

  #refill(): void {
    if (this.#outbox.length > 0) return;
    while (this.#inbox.length > 0) this.#outbox.push(this.#inbox.pop()!);
  }
}
