/** Lists, and what is built from them: words, grids, intervals and linked lists. */
import { cuts } from "../lists.ts";
import { typeOf } from "./value_type.ts";
import {
  type Bound,
  clamp,
  type Draw,
  type Flaw,
  flawIn,
  inside,
  type Limit,
  limitsWithin,
  type Node,
  rewritten,
  type Scope,
  type Size,
} from "./node.ts";
import { int, oneOf } from "./numbers.ts";
import { compare, isUnequalPair, keyOf, type Order, ordered } from "./ordering.ts";

export const LOWERCASE = "abcdefghijklmnopqrstuvwxyz";

/** A number or a size is the exact length. With `[least, most]`, each list has a length of its own. */
export type Length = Bound | [least: Bound, most: Bound];

/** An output needs no length. */
export const ANY_LENGTH: Length = [0, 1000];

const isSize = (length: Length): length is Size => typeof length === "object" && "cap" in length;

function lengthFlaw(found: number, length: Length, scope: Scope): Flaw | undefined {
  const [least, most] = Array.isArray(length) ? length : [length, length];
  const wanted = isSize(length)
    ? length.flaw(found, scope)?.wanted.replace("a whole number ", "")
    : found < scope.low(least) || found > scope.high(most)
    ? `from ${scope.low(least)} to ${scope.high(most)}`.replace(/^from (\d+) to \1$/, "$1")
    : undefined;
  if (wanted === undefined) return undefined;
  const bounds = wanted.startsWith("from") ? wanted : `of ${wanted}`;
  return { path: [], found: `a length of ${found}`, wanted: `a length ${bounds}` };
}

function orderFlaw(items: unknown[], { sorted, distinct }: Order): Flaw | undefined {
  if (!sorted && (!distinct || isUnequalPair(items))) return undefined;
  const seen = sorted ? undefined : new Set<unknown>();
  for (let i = 0; i < items.length; i++) {
    if (seen) {
      if (seen.add(keyOf(items[i])).size <= i) return inside(i, flawIn(items[i], "no repeats"));
    } else if (i > 0 && compare(items[i - 1], items[i]) >= (distinct ? 0 : 1)) {
      const before = flawIn(items[i - 1], "").found;
      return inside(i, flawIn(items[i], distinct ? `more than ${before}` : `${before} or more`));
    }
  }
}

export function list<T>(item: Node<T>, length: Length = ANY_LENGTH, order: Order = {}): Node<T[]> {
  const isOwn = Array.isArray(length), [least, most] = isOwn ? length : [length, length];

  /** Distinct numbers cannot outnumber their range. */
  function ceiling(draw: Draw): number {
    if (!order.distinct || !item.range) return draw.high(most);
    return Math.min(draw.high(most), draw.high(item.range[1]) - draw.low(item.range[0]) + 1);
  }

  return {
    shape: { list: item.shape, ...(order.sorted && length === 2 && { sorted: true }) },
    type: { list: typeOf(item) },
    reals: item.reals,
    cells: { item, length },
    make(draw): T[] {
      const fewest = draw.low(least), most = isOwn ? ceiling(draw) : fewest;
      const wanted = isOwn ? draw.length(fewest, most) : fewest;
      const items = draw.items(wanted, () => item.make(draw), { item, fewest, most });
      return ordered(items, item, draw, order);
    },
    bind(value, scope): void {
      if (!Array.isArray(value)) return;
      if (isSize(length)) length.bind!(value.length, scope);
      if (value.length > 0) item.bind?.(value[0], scope);
    },
    flaw(value, scope) {
      if (!Array.isArray(value)) return flawIn(value, "a list in [ ]");
      const wrongLength = lengthFlaw(value.length, length, scope);
      if (wrongLength) return wrongLength;
      for (let i = 0; i < value.length; i++) {
        const flaw = item.flaw(value[i], scope);
        if (flaw) return inside(i, flaw);
      }
      return orderFlaw(value, order);
    },
    fit(value, draw): T[] {
      const wanted = clamp(value.length, draw.low(least), isOwn ? ceiling(draw) : draw.high(most));
      const items = wanted === value.length
        ? value
        : draw.resized(value, wanted, () => item.make(draw));
      return ordered(items.map((old) => item.fit(old, draw)), item, draw, order);
    },
    *shrink(value): Iterable<T[]> {
      if (isOwn) {
        for (const [from, to] of cuts(value.length)) yield value.toSpliced(from, to - from);
      }
      for (const [i, old] of value.entries()) {
        for (const simpler of item.shrink(old)) yield value.with(i, simpler);
      }
    },
    limits(name): Limit<T[]>[] {
      const own = limitsWithin(int(least, most), `${name}.length`, (all: T[]) => [all.length]);
      const ofItems = limitsWithin(item, `${name}[i]`, (all: T[]) => all);
      return typeof length === "number" ? ofItems : [...own, ...ofItems];
    },
  };
}

/** The limits of a structure whose nodes have a list of values. */
export function nodeLimits<T>(
  values: Node<number[]>,
  name: string,
  valuesOf: (whole: T) => number[],
): Limit<T>[] {
  return limitsWithin(values, name, (whole: T) => [valuesOf(whole)]).map((limit) => ({
    ...limit,
    name: limit.name.replace(".length", "'s node count").replace("[i]", "'s values"),
  }));
}

/** A string over an alphabet. */
export function word(
  alphabet: string = LOWERCASE,
  length: Length = ANY_LENGTH,
  order: Order = {},
): Node<string> {
  const letters = list(oneOf(...alphabet), length, order);
  const node = rewritten(letters, (all) => all.join(""), (text) => [...text]);
  const allowed = alphabet === LOWERCASE ? "a-z" : JSON.stringify(alphabet);
  const self: Node<string> = {
    ...node,
    shape: "string",
    cells: letters.cells,
    make(draw): string {
      const whole = draw.word();
      return whole !== undefined && !self.flaw(whole, draw) ? whole : node.make(draw);
    },
    bind: (value, scope) => letters.bind!(typeof value === "string" && [...value], scope),
    flaw(value, scope) {
      if (typeof value !== "string") return flawIn(value, "text in quotes");
      // A huge text is refused before it is taken apart.
      const flaw = (value.length > 1e6 ? lengthFlaw(value.length, length, scope) : undefined) ??
        letters.flaw([...value], scope);
      if (!flaw) return undefined;
      if (flaw.path.length === 0) return flawIn(value, `text with ${flaw.wanted}`);
      const wanted = flaw.wanted.startsWith("one of") ? `only ${allowed}` : flaw.wanted;
      return { path: [], found: `${flaw.found} in ${flawIn(value, "").found}`, wanted };
    },
    limits: (name) => limitsWithin(letters, name, (text) => [[...text]]),
  };
  return self;
}

/** Rows of one length. Give `cols` as a number or a size. */
export function grid<T>(cell: Node<T>, rows: Length, cols: Bound): Node<T[][]> {
  return list(list(cell, cols), rows);
}

/** `[start, end]`, with the start no later. If `distinct`, it is earlier. */
export function interval(point: Node<number>, { distinct }: Order = {}): Node<number[]> {
  return list(point, 2, { sorted: true, distinct });
}

/** Written as an array. A solution gets its first `ListNode`, or null. */
export function linkedList(
  value: Node<number>,
  length: Length = ANY_LENGTH,
  order: Order = {},
): Node<number[]> {
  return { ...list(value, length, order), shape: "linked" };
}
