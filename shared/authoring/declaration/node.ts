/** What every part of a declared input can do. `laws_test.ts` holds each kind to it. */
import { times } from "../lists.ts";
import type { Typed } from "./output.ts";
import { oneLine } from "../text/text.ts";

/** A number that follows from the sizes of one input. */
export interface Quantity {
  /** Its ends over all inputs. */
  readonly min: number;
  readonly max: number;
  readonly sizes: Size[];
  at(scope: Scope): number | undefined;
}

export type Bound = number | Quantity;

/** A whole number that is the same wherever it stands in one input: length, bound or argument. */
export interface Size extends Quantity, Node<number> {
  readonly least: Bound;
  readonly most: Bound;
  /** How far past `most` the parser goes. */
  readonly cap: number;
  plus(amount: number): Quantity;
  minus(amount: number): Quantity;
}

/** The sizes of one input. */
export class Scope {
  readonly sizes = new Map<Size, number>();

  /** Whether sizes may run past their limits, up to their caps. */
  constructor(readonly lenient: boolean = false) {}

  sizeOf(size: Size): number | undefined {
    return this.sizes.get(size);
  }

  low(bound: Bound): number {
    return typeof bound === "number" ? bound : bound.at(this) ?? bound.min;
  }

  high(bound: Bound): number {
    return typeof bound === "number" ? bound : bound.at(this) ?? bound.max;
  }
}

/** The list whose items a draw is about to make, and the lengths that it may have. */
export interface ListLimits {
  item: Node;
  fewest: number;
  most: number;
}

/** Makes each choice of an input that is being built. As it stands, it makes the simplest. */
export class Draw extends Scope {
  /** Set while a stretch is cut from every list of one size. */
  cut?: { size: Size; from: number; count: number };

  override sizeOf(size: Size): number {
    if (!this.sizes.has(size)) {
      this.sizes.set(size, this.length(this.low(size.least), this.high(size.most)));
    }
    return this.sizes.get(size)!;
  }

  /** A value for `owner`, which tells the numbers of one node from those of another. */
  number(_owner: object, low: number, high: number): number {
    return clamp(0, low, high);
  }

  length(low: number, _high: number): number {
    return low;
  }

  /** Given a `limits`, a draw may return any number of items that it allows. */
  items<T>(length: number, make: () => T, _limits?: ListLimits): T[] {
    return times(length, make);
  }

  /** A whole word to try, in place of one that is built letter by letter. */
  word(): string | undefined {
    return undefined;
  }

  /** Whether a tree that need not be a search tree gets its values from left to right, as one does. */
  inOrder(): boolean {
    return false;
  }

  /** A list at another length. */
  resized<T>(items: T[], length: number, make: () => T): T[] {
    const extra = items.length - length;
    if (extra < 0) return [...items, ...this.items(-extra, make)];
    return items.toSpliced(Math.min(this.cut?.from ?? length, length), extra);
  }
}

/** How a value breaks its declaration. `path` holds the indices that lead to it. */
export interface Flaw {
  path: number[];
  found: string;
  wanted: string;
}

/** One bound from the statement. */
export interface Limit<T = unknown> {
  name: string;
  min: number;
  max: number;
  /** The numbers that it bounds in a value. */
  measure(value: T): number[];
}

export interface Node<T = unknown> extends Typed<T> {
  /** Whether a number in it may have a fraction. */
  readonly reals?: boolean;
  /** Where the values are whole numbers with no gaps, their ends. */
  readonly range?: [Bound, Bound];
  /** For a list or a word: what it is made of, so that a draw can tell a grid from a list of edges. */
  readonly cells?: { item: Node; length: Bound | [Bound, Bound] };
  /** For a tuple: its parts. */
  readonly parts?: Node[];
  make(draw: Draw): T;
  /** Notes the sizes that a value fixes. The value may be of any type. */
  bind?(value: unknown, scope: Scope): void;
  flaw(value: unknown, scope: Scope): Flaw | undefined;
  /** The nearest value that suits the draw's sizes. */
  fit(value: T, draw: Draw): T;
  /** Simpler values with the same sizes, boldest first. The caller drops the invalid ones. */
  shrink(value: T): Iterable<T>;
  limits(name: string): Limit<T>[];
}

export type ValueOf<N> = N extends Typed<infer T> ? T : never;

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value)) + 0; // Never -0, which text cannot hold.
}

export function flawIn(value: unknown, wanted: string): Flaw {
  return { path: [], found: oneLine(JSON.stringify(value) ?? "nothing", 32), wanted };
}

/** The same flaw, seen from the list that holds it at `index`. */
export function inside(index: number, flaw: Flaw): Flaw {
  return { ...flaw, path: [index, ...flaw.path] };
}

/** The limits of a part, as limits of a whole that has these values of the part. */
export function limitsWithin<T>(
  part: Node,
  name: string,
  valuesOf: (whole: T) => unknown[],
): Limit<T>[] {
  return part.limits(name)
    .map((limit) => ({ ...limit, measure: (whole) => valuesOf(whole).flatMap(limit.measure) }));
}

/** How to make and simplify the values of another node, written differently. */
export function rewritten<Inner, T>(
  inner: Node<Inner>,
  write: (value: Inner) => T,
  read: (value: T) => Inner,
): Pick<Node<T>, "make" | "fit" | "shrink"> {
  return {
    make: (draw) => write(inner.make(draw)),
    fit: (value, draw) => write(inner.fit(read(value), draw)),
    shrink: (value) => Iterator.from(inner.shrink(read(value))).map(write),
  };
}

const TRIES = 8;

/**
 * Only those values of a node that pass a test. `wanted` completes "wanted …" in an error. A value
 * that fails is handed to `mend`, or else drawn again.
 */
export function only<T>(
  node: Node<T>,
  wanted: string,
  test: (value: T) => boolean,
  mend?: (value: T) => T,
): Node<T> {
  function kept(first: T, again: () => T): T {
    let value = first;
    for (let left = TRIES; left > 0 && !test(value); left--) value = mend?.(value) ?? again();
    return value;
  }
  return {
    ...node,
    range: undefined,
    make: (draw) => kept(node.make(draw), () => node.make(draw)),
    flaw: (value, scope) =>
      node.flaw(value, scope) ?? (test(value as T) ? undefined : flawIn(value, wanted)),
    fit: (value, draw) => kept(node.fit(value, draw), () => node.make(draw)),
  };
}
