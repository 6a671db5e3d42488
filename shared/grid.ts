/**
 * A rectangle of values, stored row after row in one array.
 *
 * A cell is a plain number, `row * cols + col`, so it fits in a `Set` or a `Queue`, and names the
 * same place in every grid of that shape. Rows and columns count from 0. A method costs O(1)
 * unless it says otherwise.
 *
 * @example Walk from a marked cell
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { Grid } from "@shared/grid.ts";
 *
 * const map = Grid.from(["P.#", "..K"]);
 * const start = map.find((mark) => mark === "P")!;
 * assertEquals(map.neighbours4(start).map((cell) => map.get(cell)), [".", "."]);
 *
 * const steps = map.map(() => Infinity);
 * steps.set(map.cell(1, 2), 3);
 * assertEquals(steps.toRows()[1], [Infinity, Infinity, 3]);
 * ```
 */
export class Grid<T> {
  readonly rows: number;
  readonly cols: number;
  readonly #values: T[];

  private constructor(rows: number, cols: number, values: T[]) {
    this.rows = rows;
    this.cols = cols;
    this.#values = values;
  }

  /** Copies rows of equal length. A string is a row of characters. O(size). */
  static from<T>(rows: readonly ArrayLike<T>[]): Grid<T> {
    const cols = rows.length === 0 ? 0 : rows[0].length;
    const values: T[] = [];
    for (let row = 0; row < rows.length; row++) {
      const line = rows[row];
      if (line.length !== cols) {
        throw new RangeError(`Row ${row} has ${line.length} values, but row 0 has ${cols}`);
      }
      for (let col = 0; col < cols; col++) values.push(line[col]);
    }
    return new Grid(rows.length, cols, values);
  }

  /** Every cell holds this same value. For an object of its own in each, use `map`. O(size). */
  static filled<T>(rows: number, cols: number, value: T): Grid<T> {
    if (!Number.isInteger(rows) || !Number.isInteger(cols) || rows < 0 || cols < 0) {
      throw new RangeError(`A grid cannot be ${rows} by ${cols}`);
    }
    return new Grid(rows, cols, new Array<T>(rows * cols).fill(value));
  }

  /** The number of cells. They run from 0 to `size - 1`. */
  get size(): number {
    return this.#values.length;
  }

  /** Whether this row and column lie in the grid. */
  contains(row: number, col: number): boolean {
    return row >>> 0 === row && col >>> 0 === col && row < this.rows && col < this.cols;
  }

  /** The cell at a row and column. Throws outside the grid, so it never wraps round an edge. */
  cell(row: number, col: number): number {
    if (!this.contains(row, col)) throw this.#outside(`Row ${row}, column ${col}`);
    return row * this.cols + col;
  }

  /** The row of a cell. */
  row(cell: number): number {
    return (this.#checked(cell) / this.cols) | 0;
  }

  /** The column of a cell. */
  col(cell: number): number {
    return this.#checked(cell) % this.cols;
  }

  /** The value in a cell. */
  get(cell: number): T {
    return this.#values[this.#checked(cell)];
  }

  /** Replaces the value in a cell. */
  set(cell: number, value: T): void {
    this.#values[this.#checked(cell)] = value;
  }

  /** The cells that share a side with this one, in reading order. */
  neighbours4(cell: number): number[] {
    const { cols, size } = this;
    const col = this.col(cell);
    const up = cell >= cols, left = col > 0, right = col < cols - 1, down = cell + cols < size;
    // Most cells are inner ones, and a literal is much cheaper than four pushes.
    if (up && left && right && down) return [cell - cols, cell - 1, cell + 1, cell + cols];
    const found: number[] = [];
    if (up) found.push(cell - cols);
    if (left) found.push(cell - 1);
    if (right) found.push(cell + 1);
    if (down) found.push(cell + cols);
    return found;
  }

  /** The cells that share a side or a corner with this one, in reading order. */
  neighbours8(cell: number): number[] {
    if (!this.isBorder(cell)) {
      const up = cell - this.cols, down = cell + this.cols;
      return [up - 1, up, up + 1, cell - 1, cell + 1, down - 1, down, down + 1];
    }
    const row = this.row(cell), col = this.col(cell);
    const found: number[] = [];
    for (let r = row - 1; r <= row + 1; r++) {
      for (let c = col - 1; c <= col + 1; c++) {
        if ((r !== row || c !== col) && this.contains(r, c)) found.push(r * this.cols + c);
      }
    }
    return found;
  }

  /** Whether a cell is in the first or last row or column. */
  isBorder(cell: number): boolean {
    const col = this.col(cell);
    return col === 0 || col === this.cols - 1 || cell < this.cols || cell + this.cols >= this.size;
  }

  /** Each border cell once, in reading order. O(size). */
  border(): number[] {
    return this.findAll((_, cell) => this.isBorder(cell));
  }

  /** The first cell that passes the test. Cell 0 is falsy: compare with `undefined`. O(size). */
  find(test: (value: T, cell: number) => boolean): number | undefined {
    const cell = this.#values.findIndex((value, cell) => test(value, cell));
    return cell < 0 ? undefined : cell;
  }

  /** Every cell that passes the test, in reading order. O(size). */
  findAll(test: (value: T, cell: number) => boolean): number[] {
    const found: number[] = [];
    for (let cell = 0; cell < this.size; cell++) {
      if (test(this.#values[cell], cell)) found.push(cell);
    }
    return found;
  }

  /** A new grid of the same shape. O(size). */
  map<U>(change: (value: T, cell: number) => U): Grid<U> {
    return new Grid(this.rows, this.cols, this.#values.map((value, cell) => change(value, cell)));
  }

  /** A copy as an array of rows, which prints well. O(size). */
  toRows(): T[][] {
    const rows: T[][] = [];
    for (let row = 0; row < this.rows; row++) {
      rows.push(this.#values.slice(row * this.cols, (row + 1) * this.cols));
    }
    return rows;
  }

  #checked(cell: number): number {
    if (cell >>> 0 !== cell || cell >= this.#values.length) throw this.#outside(`Cell ${cell}`);
    return cell;
  }

  #outside(place: string): RangeError {
    return new RangeError(`${place} is outside the ${this.rows} by ${this.cols} grid`);
  }
}
