/** Keeps the oldest on top of one stack, by putting each new number at the bottom. O(n) a push. */
export class MyQueue {
  readonly #stack: number[] = [];

  push(x: number): void {
    const aside: number[] = [];
    while (this.#stack.length > 0) aside.push(this.#stack.pop()!);
    this.#stack.push(x, ...aside.reverse());
  }

  pop(): number {
    return this.#stack.pop()!;
  }

  peek(): number {
    return this.#stack.at(-1)!;
  }

  empty(): boolean {
    return this.#stack.length === 0;
  }
}
