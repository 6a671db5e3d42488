/** Tries every three points: one in the same row, one in the same column, and one more. O(n³). */
export class DetectSquares {
  readonly #points: number[][] = [];

  add(point: number[]): void {
    if (this.#points.length > 300) throw new RangeError("Too large for the brute force");
    this.#points.push(point);
  }

  count([x, y]: number[]): number {
    let squares = 0;
    for (const [ax, ay] of this.#points) {
      if (ay !== y || ax === x) continue;
      for (const [bx, by] of this.#points) {
        if (bx !== x || Math.abs(by - y) !== Math.abs(ax - x)) continue;
        squares += this.#points.filter(([cx, cy]) => cx === ax && cy === by).length;
      }
    }
    return squares;
  }
}
