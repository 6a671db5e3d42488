/** The opposite corner fixes the other two, whose copies are looked up. O(n) for `count`. */
export class DetectSquares {
  /** For each x, how many copies there are at each y. */
  readonly #columns = new Map<number, Map<number, number>>();

  add([x, y]: number[]): void {
    if (!this.#columns.has(x)) this.#columns.set(x, new Map());
    this.#columns.get(x)!.set(y, this.#copies(x, y) + 1);
  }

  count([x, y]: number[]): number {
    let squares = 0;
    for (const [otherX, column] of this.#columns) {
      if (otherX === x) continue;
      for (const otherY of [y + (otherX - x), y - (otherX - x)]) {
        squares += (column.get(otherY) ?? 0) * this.#copies(otherX, y) * this.#copies(x, otherY);
      }
    }
    return squares;
  }

  #copies(x: number, y: number): number {
    return this.#columns.get(x)?.get(y) ?? 0;
  }
}
