/** What a sentence can say about an input. */
import {
  type Expression,
  isOperation,
  operation,
  partsOf,
  type Ref,
  refsIn,
  refTo,
  uses,
} from "./expression.ts";
import { Place } from "./places.ts";

export interface Comparison {
  left: Expression;
  op: "<" | "<=" | "==" | "!=";
  right: Expression;
}

/** What holds for the value at one place. */
export interface Trait {
  place: Place;
  letters?: string;
  options?: (string | number)[];
  sorted?: boolean;
  distinct?: boolean;
  /** A function of `promises.ts` to wrap its node in, and the code of its further arguments. */
  wrapper?: [name: string, ...args: string[]];
}

export type Fact = Comparison | Trait;

/** The readings of one thing that is said, likeliest first. With none, it was not understood. */
export type Claim = Fact[];

/** A last reading for a claim that may be dropped in silence. */
export const NO_MATTER: Fact = { left: 0, op: "<=", right: 0 };

export const isComparison = (fact: Fact): fact is Comparison => "op" in fact;

/** Thrown for facts that a declaration cannot hold. */
export class Inexpressible extends Error {}

export function compared(
  left: Expression | Place,
  op: Comparison["op"],
  right: Expression | Place,
): Comparison {
  const side = (one: Expression | Place): Expression => one instanceof Place ? refTo(one) : one;
  return { left: side(left), op, right: side(right) };
}

export function isReal(place: Place): boolean {
  return place.values.flat().some((value) => typeof value === "number" && value % 1 !== 0);
}

/** The step between the reals that `real` makes. */
const GRAIN = 0.001;

export interface Bound {
  isUpper: boolean;
  at: Expression;
}

/** Undoes the operations around `target`, one by one. */
function solved(
  target: Ref,
  side: Expression,
  { isUpper, at }: Bound,
  isPositive: (factor: Expression) => boolean,
): Bound | undefined {
  if (!isOperation(side)) return { isUpper, at };
  const { op, of } = side, index = of.findIndex((part) => partsOf(part).includes(target));
  const other = of[1 - index];
  const next = (at: Expression, flips: boolean = false): Bound | undefined =>
    solved(target, of[index], { isUpper: isUpper !== flips, at }, isPositive);
  if (op === (isUpper ? "max" : "min")) return next(at);
  if (op === (isUpper ? "ceil" : "floor") && Number.isInteger(at)) return next(at);
  if (op === "+") return next(operation("-", at, other));
  if (op === "-") {
    return index === 0 ? next(operation("+", at, other)) : next(operation("-", other, at), true);
  }
  if (op === "*" && isPositive(other)) return next(operation("/", at, other));
  if (op === "/" && index === 0 && isPositive(other)) return next(operation("*", at, other));
}

/** A comparison as bounds on one of its places, ends included. None, if it cannot be put so. */
export function boundsOn(
  target: Ref,
  { left, op, right }: Comparison,
  isPositive: (factor: Expression) => boolean,
): Bound[] {
  const mentions = refsIn(left, right).filter(({ place }) => place === target.place);
  if (op === "!=" || mentions.length !== 1) return [];
  const isLeft = refsIn(left).includes(target), [side, at] = isLeft ? [left, right] : [right, left];
  if (isLeft && op === "<=" && isOperation(side) && side.op === "abs" && side.of[0] === target) {
    return [{ isUpper: false, at: operation("-", 0, at) }, { isUpper: true, at }];
  }
  const bounds = (op === "==" ? [false, true] : [isLeft])
    .map((isUpper) => solved(target, side, { isUpper, at }, isPositive));
  if (!bounds.every((bound) => bound !== undefined)) return [];
  return bounds.map(({ isUpper, at }) => {
    const inward = op !== "<" ? 0 : isUpper ? -1 : 1;
    if (isReal(target.place)) return { isUpper, at: operation("+", at, inward * GRAIN) };
    const isRound = typeof at !== "number" && !uses("/", at);
    const rounded = isRound ? at : operation(isUpper === (op !== "<") ? "floor" : "ceil", at);
    return { isUpper, at: operation("+", rounded, inward) };
  });
}
