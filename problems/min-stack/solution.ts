/** Each entry also holds the smallest number at or below it. O(1) a call. */
export class MinStack {
  readonly #stack: { val: number; smallest: number }[] = [];

  push(val: number): void {
    const smallest = this.#stack.length > 0 ? Math.min(val, this.getMin()) : val;
    this.#stack.push({ val, smallest });
  }

  pop(): void {
    this.#stack.pop();
  }

  top(): number {
    return this.#stack.at(-1)!.val;
  }

  getMin(): number {
    return this.#stack.at(-1)!.smallest;
  }
}
