/** Keeps a list sorted or distinct, with as little change as it can. */
import type { Draw, Node } from "./node.ts";

export interface Order {
  sorted?: boolean;
  distinct?: boolean;
}

/** Numbers by size, words and lists as in a dictionary. */
export function compare(a: unknown, b: unknown): number {
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b ? 0 : a! < b! ? -1 : 1;
  for (let i = 0; i < a.length && i < b.length; i++) {
    const order = compare(a[i], b[i]);
    if (order !== 0) return order;
  }
  return a.length - b.length;
}

export function sortedCopy<T>(items: T[]): T[] {
  const isLong = items.length > 200 && typeof items[0] === "number";
  // `| 0` keeps small whole numbers in V8's fastest form.
  if (!isLong) return items.toSorted(compare);
  const sorted = new Float64Array(items as number[]).sort();
  return items.map((_, i) => (sorted[i] === (sorted[i] | 0) ? sorted[i] | 0 : sorted[i]) as T);
}

const PAIR_BASE = 2 ** 15;
const isDigit = (part: unknown): boolean =>
  typeof part === "number" && (part & PAIR_BASE - 1) === part;

/** Equal for equal items. A graph has many pairs of small numbers, and text for each is slow. */
export function keyOf(item: unknown): unknown {
  if (!Array.isArray(item)) return item;
  const isSmallPair = item.length === 2 && isDigit(item[0]) && isDigit(item[1]);
  return isSmallPair ? item[0] * PAIR_BASE + item[1] : JSON.stringify(item);
}

export function firstOfEach<T>(items: T[], key: (item: T) => unknown): T[] {
  const seen = new Set<unknown>();
  return items.filter((item) => seen.size < seen.add(key(item)).size);
}

/** How often each item occurs, in the order in which they first do. */
export function tally<T>(items: T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

export const isUnequalPair = (items: unknown[]): boolean =>
  items.length === 2 && compare(items[0], items[1]) !== 0;

/** Pushes equal numbers apart, up to `high`, and keeps the order between any two. */
export function spread(numbers: number[], high: number): number[] {
  const places = numbers.map((_, i) => i).sort((a, b) => numbers[a] - numbers[b]);
  const result = numbers.slice();
  let last = -Infinity;
  for (const [rank, i] of places.entries()) {
    last = result[i] = Math.min(Math.max(numbers[i], last + 1), high - (places.length - 1 - rank));
  }
  return result;
}

/** For each repeat, until so many have been dropped that the values have plainly run out. */
const TRIES = 6, MOST_DROPS = 100;

/** A repeat that cannot be replaced is dropped, so the list may come back shorter. */
function withoutRepeats<T>(items: T[], item: Node<T>, draw: Draw): T[] {
  if (isUnequalPair(items)) return items;
  if (item.range) return spread(items as number[], draw.high(item.range[1])) as T[];
  const kept = new Map<unknown, T>();
  let done = 0;
  for (let value of items) {
    let key = keyOf(value), left = done++ - kept.size < MOST_DROPS ? TRIES : 0;
    while (left-- > 0 && kept.has(key)) key = keyOf(value = item.make(draw));
    kept.set(key, value);
  }
  return [...kept.values()];
}

export function ordered<T>(items: T[], item: Node<T>, draw: Draw, order: Order): T[] {
  const result = order.distinct ? withoutRepeats(items, item, draw) : items;
  return order.sorted ? sortedCopy(result) : result;
}
