/** Single values, and the sizes that tie the parts of an input together. */
import type { Shape } from "./shape.ts";
import { type ValueType, wholeType } from "./value_type.ts";
import {
  type Bound,
  clamp,
  type Flaw,
  flawIn,
  type Node,
  type Quantity,
  rewritten,
  type Size,
} from "./node.ts";

const leastOf = (bound: Bound): number => typeof bound === "number" ? bound : bound.min;
const mostOf = (bound: Bound): number => typeof bound === "number" ? bound : bound.max;
const sizesOf = (bound: Bound): Size[] => typeof bound === "number" ? [] : bound.sizes;

function rangeFlaw(value: unknown, low: number, high: number): Flaw | undefined {
  const isWithin = Number.isInteger(value) && value as number >= low && value as number <= high;
  return isWithin ? undefined : flawIn(value, `a whole number from ${low} to ${high}`);
}

function between(min: number, max: number): Node<number>["limits"] {
  return (name) => [{ name, min, max, measure: (value) => [value] }];
}

/** A whole number. An output needs no bounds. */
export function int(min: Bound = -1e9, max: Bound = 1e9): Node<number> {
  const sizes = sizesOf(max), simplest = clamp(0, leastOf(min), mostOf(max));
  const node: Node<number> = {
    shape: "number",
    type: wholeType(leastOf(min), mostOf(max)),
    range: [min, max],
    make: (draw) => draw.number(node, draw.low(min), draw.high(max)),
    flaw: (value, scope) => rangeFlaw(value, scope.low(min), scope.high(max)),
    fit(value, draw): number {
      const low = draw.low(min), { cut } = draw;
      // A number that a size bounds is mostly a place in a list, so it moves with the items.
      const shift = cut && sizes.includes(cut.size) && value - low >= cut.from + cut.count
        ? cut.count
        : 0;
      return clamp(Math.round(value) - shift, low, draw.high(max));
    },
    *shrink(value): Iterable<number> {
      if (value === simplest) return;
      yield* [simplest, simplest + 1, Math.trunc(value / 10) + 0, Math.abs(value)];
      for (let step = value - simplest; (step = Math.trunc(step / 2)) !== 0;) yield value - step;
    },
    limits: between(leastOf(min), mostOf(max)),
  };
  return node;
}

/** Any number. Those that are made have up to `decimals` digits after the point. */
export function real(min: number = -1e9, max: number = 1e9, decimals: number = 3): Node<number> {
  const unit = 10 ** decimals, steps = int(Math.ceil(min * unit), Math.floor(max * unit));
  return {
    ...rewritten(steps, (count) => count / unit, (value) => Math.round(value * unit)),
    shape: "number",
    type: "double",
    reals: true,
    flaw: (value) =>
      typeof value === "number" && value >= min && value <= max
        ? undefined
        : flawIn(value, `a number from ${min} to ${max}`),
    limits: between(min, max),
  };
}

function typeOfOptions(options: (string | number | boolean)[]): ValueType {
  if (options.every((option) => typeof option === "string")) {
    return options.every((option) => option.length === 1) ? "char" : "string";
  }
  if (!options.every((option) => typeof option === "number")) return "boolean";
  if (!options.every(Number.isInteger)) return "double";
  return wholeType(Math.min(...options), Math.max(...options));
}

/** One of these values, which have one type. Put the simplest first. */
export function oneOf<const T extends string | number | boolean>(...options: T[]): Node<T> {
  const places = new Map<unknown, number>(options.map((option, i) => [option, i]));
  const wanted = `one of ${options.map((option) => JSON.stringify(option)).join(", ")}`;
  return {
    ...rewritten(int(0, options.length - 1), (i) => options[i], (value) => places.get(value) ?? 0),
    shape: typeof options[0] as Shape,
    type: typeOfOptions(options),
    reals: options.some((option) => typeof option === "number" && !Number.isInteger(option)),
    flaw: (value) => places.has(value) ? undefined : flawIn(value, wanted),
    shrink: (value) => options.slice(0, Math.min(3, places.get(value)!)),
    limits: () => [],
  };
}

export function bool(): Node<boolean> {
  return oneOf(false, true);
}

/** A bound or a length that follows from sizes. `compute` must only rise or only fall with each. */
export function calc(inputs: Quantity[], compute: (...values: number[]) => number): Quantity {
  const corners = inputs.reduce<number[][]>(
    (all, { min, max }) => all.flatMap((corner) => [[...corner, min], [...corner, max]]),
    [[]],
  ).map((corner) => Math.floor(compute(...corner)));
  return {
    min: Math.min(...corners),
    max: Math.max(...corners),
    sizes: inputs.flatMap(({ sizes }) => sizes),
    at(scope): number | undefined {
      const values = inputs.map((input) => input.at(scope));
      return values.includes(undefined) ? undefined : Math.floor(compute(...values as number[]));
    },
  };
}

/**
 * A number that parts of an input share. Use it as a length, as a bound, or as an argument. With a
 * `cap`, `kata solve` takes larger inputs too, up to that.
 */
export function size(least: Bound, most: Bound, { cap = 0 }: { cap?: number } = {}): Size {
  const min = leastOf(least), max = mostOf(most);
  const offset = (amount: number): Quantity => ({
    min: min + amount,
    max: max + amount,
    sizes: [self],
    at(scope): number | undefined {
      const value = scope.sizeOf(self);
      return value === undefined ? undefined : value + amount;
    },
  });
  const self: Size = {
    ...{ least, most, min, max, cap: Math.max(cap, max), shape: "number" } as const,
    type: wholeType(min, max),
    get sizes(): Size[] {
      return [self];
    },
    at: (scope) => scope.sizeOf(self),
    plus: offset,
    minus: (amount) => offset(-amount),
    make: (draw) => draw.sizeOf(self),
    bind(value, scope): void {
      if (Number.isInteger(value) && !scope.sizes.has(self)) scope.sizes.set(self, value as number);
    },
    flaw(value, scope) {
      const high = Math.max(scope.high(most), scope.lenient ? cap : -Infinity);
      const shared = scope.sizeOf(self) ?? value;
      return rangeFlaw(value, scope.low(least), high) ??
        (value === shared ? undefined : flawIn(value, `${shared}, to match the rest`));
    },
    fit: (_, draw) => draw.sizeOf(self),
    shrink: () => [],
    limits: between(min, max),
  };
  return self;
}
