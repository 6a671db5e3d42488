/** Keeps every number, and sorts them in each call. */
export class KthLargest {
  readonly #k: number;
  readonly #all: number[];

  constructor(k: number, nums: number[]) {
    this.#k = k;
    this.#all = [...nums];
  }

  add(val: number): number {
    if (this.#all.length > 500) throw new RangeError("Too large for the brute force");
    this.#all.push(val);
    return this.#all.sort((a, b) => b - a)[this.#k - 1];
  }
}
