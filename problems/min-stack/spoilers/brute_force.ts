/** Searches the whole stack for its smallest number. O(n) for `getMin`. */
export class MinStack {
  readonly #stack: number[] = [];

  push(val: number): void {
    if (this.#stack.length > 2000) throw new RangeError("Too large for the brute force");
    this.#stack.push(val);
  }

  pop(): void {
    this.#stack.pop();
  }

  top(): number {
    return this.#stack.at(-1)!;
  }

  getMin(): number {
    return this.#stack.reduce((a, b) => Math.min(a, b));
  }
}
