/** Small tools for building, enumerating and shrinking inputs. */

/** `[make(0), …, make(length - 1)]`. */
export function times<T>(length: number, make: (index: number) => T): T[] {
  const list: T[] = [];
  for (let i = 0; i < length; i++) list.push(make(i));
  return list;
}

/** An array of rows, filled in reading order. */
export function table<T>(rows: number, cols: number, make: (row: number, col: number) => T): T[][] {
  return times(rows, (row) => times(cols, (col) => make(row, col)));
}

/** Every list of this length over the choices, in dictionary order. */
export function* product<T>(choices: ArrayLike<T>, length: number): IterableIterator<T[]> {
  if (length === 0) return yield [];
  for (const start of product(choices, length - 1)) {
    for (let i = 0; i < choices.length; i++) yield [...start, choices[i]];
  }
}

/** Stretches `[from, to)` to cut from a list: its halves, its quarters, down to single items. */
export function* cuts(length: number): IterableIterator<[from: number, to: number]> {
  for (let width = Math.ceil(length / 2); width > 0; width = width > 1 ? Math.ceil(width / 2) : 0) {
    for (let to = length; to > 0; to -= width) yield [Math.max(0, to - width), to];
  }
}

/** The list with its item at `start` first. */
export function startingAt<T>(items: T[], start: number): T[] {
  return items.slice(start).concat(items.slice(0, start));
}

/** A copy of lists within lists, with each value that is no list changed. */
export function mapLeaves<T>(whole: T, change: (leaf: unknown) => unknown): T {
  return (Array.isArray(whole) ? whole.map((item) => mapLeaves(item, change)) : change(whole)) as T;
}

export function mapNumbers<T>(whole: T, change: (number: number) => number): T {
  return mapLeaves(whole, (leaf) => typeof leaf === "number" ? change(leaf) : leaf);
}

export function mapRecord<From, To>(
  all: Record<string, From>,
  change: (one: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(all).map(([name, one]) => [name, change(one, name)]));
}
