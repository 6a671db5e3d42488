/** Promises about the order of a list, and about how often its values occur. */
import { mapNumbers, startingAt } from "../../lists.ts";
import { clamp, type Draw, type Node, only, Scope } from "../node.ts";
import { compare, firstOfEach, keyOf, sortedCopy, spread, tally } from "../ordering.ts";
import { mendedBy } from "./values.ts";

export function sumOf(numbers: number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

/** Rows in which column `a` compares so with column `b`. */
export function comparing<Row extends number[]>(
  row: Node<Row>,
  a: number,
  sign: "<" | "<=" | "!=",
  b: number,
): Node<Row> {
  const holds = (all: Row): boolean =>
    sign === "<" ? all[a] < all[b] : sign === "<=" ? all[a] <= all[b] : all[a] !== all[b];
  return only(row, `a row with [${a}] ${sign} [${b}]`, holds, (all) => {
    const [x, y] = [all[a], all[b]];
    const mended = [[y, x], [y - 1, y], [x, x], [x, x + 1]]
      .map(([first, second]) => all.with(a, first).with(b, second) as Row);
    return mended.find((one) => holds(one) && !row.flaw(one, new Scope())) ?? all;
  });
}

/** No two rows agree in all of these columns. With `anyOrder`, [1, 2] repeats [2, 1]. */
export function distinctIn<Row extends unknown[]>(
  rows: Node<Row[]>,
  columns: number[],
  { anyOrder = false }: { anyOrder?: boolean } = {},
): Node<Row[]> {
  function key(row: Row): string {
    const values = columns.map((column) => row[column]);
    return JSON.stringify(anyOrder ? values.sort(compare) : values);
  }
  const wanted = `no two rows that agree in [${columns.join("] and [")}]`;
  return mendedBy(rows, wanted, (all) => firstOfEach(all, key));
}

/** By a `column` of each row. Without one, whole items are compared. */
export function sortedBy<T>(
  list: Node<T[]>,
  { column, descending, distinct }: { column?: number; descending?: boolean; distinct?: boolean },
): Node<T[]> {
  const key = (item: T): unknown => column === undefined ? item : (item as unknown[])[column];
  const order = (a: T, b: T): number => compare(key(a), key(b)) * (descending ? -1 : 1);
  const wanted =
    `a list in ${distinct ? "strictly " : ""}${descending ? "falling" : "rising"} order` +
    (column === undefined ? "" : ` of [${column}]`);
  const kept = (all: T[]): T[] => distinct ? firstOfEach(all, (item) => keyOf(key(item))) : all;
  return mendedBy(list, wanted, (all) => kept(all).toSorted(order));
}

/** Gives a value that is not among `all` each time, from the low end of the node's innermost range. */
function unusedValues(node: Node, all: number[]): () => number {
  const { min, max } = node.limits("").at(-1)!, used = new Set(all);
  let next = clamp(-all.length, min, Math.max(min, max - all.length));
  return () => {
    while (used.has(next)) next++;
    return next++;
  };
}

/** The same lists, with an unused value in place of each repeat. */
function withoutRepeats<T extends number[] | number[][]>(node: Node, whole: T): T {
  const unused = unusedValues(node, whole.flat()), seen = new Set<number>();
  return mapNumbers(whole, (one) => seen.size < seen.add(one).size ? one : unused());
}

/** A matrix with no value twice. */
export function distinctCells(matrix: Node<number[][]>): Node<number[][]> {
  return mendedBy(matrix, "a matrix with no repeats", (rows) => withoutRepeats(matrix, rows));
}

/** The index after the first fall, or 0 if the list never falls. */
function pivotOf(items: unknown[]): number {
  return Math.max(0, items.findIndex((item, i) => i > 0 && compare(items[i - 1], item) > 0));
}

/** A sorted list with any number of its items, or none, moved from its end to its start. */
export function rotated<T>(sorted: Node<T[]>): Node<T[]> {
  const unrotated = (items: T[]): T[] => startingAt(items, pivotOf(items));
  const withPivot = (items: T[], pivot: number): T[] =>
    startingAt(items, items.length - clamp(pivot, 0, items.length));
  const anyPivot = (items: T[], draw: Draw): T[] =>
    withPivot(items, draw.number(sorted, 0, Math.max(0, items.length - 1)));
  return {
    ...sorted,
    make: (draw) => anyPivot(sorted.make(draw), draw),
    flaw(value, scope) {
      const flaw = sorted.flaw(Array.isArray(value) ? unrotated(value) : value, scope);
      return flaw && { ...flaw, path: [], wanted: `${flaw.wanted}, in a rotated sorted list` };
    },
    fit(items, draw): T[] {
      const fitted = sorted.fit(unrotated(items), draw), pivot = pivotOf(items);
      const { from = Infinity, count = 0 } = draw.cut ?? {}, firstRun = items.length - pivot;
      // A cut is made in the sorted list, whose last items are those before the pivot.
      const cutBefore = clamp(from + count - firstRun, 0, count);
      return withPivot(fitted, pivot - cutBefore);
    },
    shrink: (items) => sorted.shrink(items),
  };
}

/** Rises strictly to a peak that is at neither end, and then falls strictly. */
export function mountain(list: Node<number[]>): Node<number[]> {
  const peakOf = (all: number[]): number =>
    all.reduce((best, value, i) => value > all[best] ? i : best, 0);
  function isMountain(all: number[]): boolean {
    const peak = peakOf(all);
    return peak > 0 && peak < all.length - 1 &&
      all.every((value, i) => i === 0 || (i <= peak ? all[i - 1] < value : all[i - 1] > value));
  }
  return only(list, "a list that rises and then falls", isMountain, (all) => {
    const rising = sortedCopy(withoutRepeats(list, all));
    const top = rising.pop()!, peak = clamp(peakOf(all), 1, all.length - 2);
    const isLeft = (i: number): boolean =>
      Math.floor((i + 1) * peak / rising.length) > Math.floor(i * peak / rising.length);
    const falling = rising.filter((_, i) => !isLeft(i)).reverse();
    return [...rising.filter((_, i) => isLeft(i)), top, ...falling];
  });
}

/** Rows that start with `[start, end]`, where each ends before the next starts. */
export function disjoint<Row extends number[]>(
  intervals: Node<Row[]>,
  { touching = false }: { touching?: boolean } = {},
): Node<Row[]> {
  const { max } = intervals.limits("").filter(({ name }) => !name.endsWith(".length"))[0];
  function isApart(rows: Row[]): boolean {
    const sorted = rows.toSorted(compare);
    return sorted.every(([start], i) => i === 0 || start - sorted[i - 1][1] >= (touching ? 0 : 1));
  }
  return only(intervals, "intervals that do not overlap", isApart, (rows) => {
    const apart = spread(sortedCopy(rows.flatMap(([start, end]) => [start, end])), max);
    return rows.map((row, i) => row.with(0, apart[2 * i]).with(1, apart[2 * i + 1]) as Row);
  });
}

/**
 * Lists whose values occur as often as `plan` says. It gets a list's counts, largest first, and gives
 * the nearest right ones, which go to the commonest values. A sorted list stays sorted.
 */
function withCounts(
  list: Node<number[]>,
  wanted: string,
  plan: (counts: number[], length: number) => number[],
): Node<number[]> {
  function holds(all: number[]): boolean {
    const counts = sortedCopy([...tally(all).values()]).reverse();
    return compare(plan(counts, all.length), counts) === 0;
  }
  return only(list, wanted, holds, (all) => {
    const common = [...tally(all)].sort((a, b) => b[1] - a[1]);
    const unused = unusedValues(list, all);
    const planned = plan(common.map(([, count]) => count), all.length);
    const left = new Map(planned.map((count, i) => [common[i]?.[0] ?? unused(), count]));
    const stays = all.map((one) => left.get(one)! > 0 && !!left.set(one, left.get(one)! - 1));
    const spare = [...left].flatMap(([value, count]) => Array<number>(count).fill(value));
    // Taken from both ends in turn, so that equal values do not all stand side by side.
    let [from, to] = [0, spare.length];
    const mended = all.flatMap((one, i) =>
      stays[i] ? one : from === to ? [] : spare[(one + i) % 2 === 0 ? from++ : --to]
    );
    return pivotOf(all) === 0 ? sortedCopy(mended) : mended;
  });
}

const several = (count: number, value: number): number[] => Array(Math.max(0, count)).fill(value);

/** Exactly one value occurs more than once. With "half", it fills half of the list. */
export function oneRepeats(list: Node<number[]>, share?: "half"): Node<number[]> {
  const wanted = `a list in which exactly one value repeats${
    share ? ", and fills half of it" : ""
  }`;
  return withCounts(list, wanted, ([most = 0], length) => {
    const times = Math.max(2, share ? length >> 1 : most);
    return [times, ...several(share ? times : length - times, 1)];
  });
}

/** Each value occurs `times` times, but for `singles` values that occur once. */
export function allRepeatBut(
  list: Node<number[]>,
  times: number,
  singles: number = 1,
): Node<number[]> {
  const wanted =
    `a list in which each value occurs ${times} times, but for ${singles} that occur once`;
  return withCounts(list, wanted, (_, length) => {
    return [...several(Math.floor((length - singles) / times), times), ...several(singles, 1)];
  });
}

/** No value occurs more than `times` times. */
export function atMostTimes(list: Node<number[]>, times: number): Node<number[]> {
  const wanted = `a list in which no value occurs more than ${times} times`;
  return withCounts(list, wanted, (counts, length) => {
    const kept = counts.map((count) => Math.min(count, times));
    return [...kept, ...several(length - sumOf(kept), 1)];
  });
}

/** One value fills more than half of the list. */
export function withMajority(list: Node<number[]>): Node<number[]> {
  return withCounts(list, "a list in which one value fills more than half", (counts, length) => {
    let room = (length - 1) >> 1;
    const others = counts.slice(1).map((count) => clamp((room -= count) + count, 0, count));
    return [length - sumOf(others), ...others];
  });
}

/** A matrix whose rows and columns are all sorted. */
export function sortedCells(
  matrix: Node<number[][]>,
  descending: boolean = false,
): Node<number[][]> {
  const order = (a: number, b: number): number => descending ? b - a : a - b;
  return mendedBy(matrix, "a matrix with sorted rows and columns", (rows) => {
    const sorted = rows.map((row) => row.toSorted(order));
    const columns = (rows[0] ?? []).map((_, j) => sorted.map((row) => row[j]).sort(order));
    return sorted.map((row, i) => row.map((_, j) => columns[j]?.[i]));
  });
}

/** No item equals the one before it. */
export function unequalNeighbours(list: Node<number[]>): Node<number[]> {
  const { min } = list.limits("").at(-1)!;
  return mendedBy(list, "a list with no two equal neighbours", (all) => {
    let last = NaN;
    return all.map((one) => last = one !== last ? one : one > min ? one - 1 : one + 1);
  });
}

/** A matrix that is one sorted list when it is read row by row. */
export function sortedRowByRow(matrix: Node<number[][]>): Node<number[][]> {
  return mendedBy(matrix, "a matrix that is sorted when read row by row", (rows) => {
    const cells = sortedCopy(rows.flat()).values();
    return mapNumbers(rows, () => cells.next().value!);
  });
}

/** Each item is the longest jump from its index, and the last index can be reached from the first. */
export function reachableEnd(jumps: Node<number[]>): Node<number[]> {
  return mendedBy(jumps, "jumps that can reach the last index", (all) => {
    let reach = 0;
    return all.map((jump, i) => {
      const mended = jump === 0 && reach === i && i < all.length - 1 ? 1 : jump;
      reach = Math.max(reach, i + mended);
      return mended;
    });
  });
}
