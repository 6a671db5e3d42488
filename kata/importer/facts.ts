/** What a sentence can say about an input. */
import type { Code, LibraryName } from "./code.ts";
import {
  type Expression,
  isOperation,
  operation,
  type Range,
  type Ref,
  refsIn,
  refTo,
  subexpressions,
  uses,
} from "./expression.ts";
import { Part } from "./parts.ts";

export interface Comparison {
  left: Expression;
  op: "<" | "<=" | "==" | "!=";
  right: Expression;
}

/** What holds for the value at one part. */
export interface Trait {
  part: Part;
  letters?: string;
  options?: (string | number)[];
  sorted?: boolean;
  distinct?: boolean;
  /** A part whose limits serve for this one, where it has none of its own. */
  like?: Part;
  /** The most levels of an n-ary tree. */
  height?: number;
  /** For the tokens of an expression in reverse Polish notation: the range of its numbers. */
  operands?: Range;
  wrapper?: Wrapper;
}

/** A function of `promises.ts` to wrap a node in, and its further arguments: code or sizes. */
export type Wrapper = [name: LibraryName, ...args: (Code | Part)[]];

/** A promise that goes into `where`. */
export interface Condition {
  promise: string;
  test: Code;
  /** A statement that makes it hold, by changing an argument. */
  repair?: Code;
}

/** What the statement promises of the right answer. */
export interface AnswerRange {
  answers: Range;
}

/** A comparison that holds at one index or more. */
interface Instance {
  some: Comparison;
}

export type Fact = Comparison | Instance | Trait | Condition | AnswerRange;

/** The possible readings of one thing that is said, likeliest first. */
export type Claim = Fact[];

/** A claim with no reading. Its sentence is listed as unread. */
export const UNREAD: Claim = [];

/** What a sentence claims if it rules out no input. */
export const NO_CLAIMS: Claim[] = [];

/** A last reading, for a claim that need not be listed if its others fail. */
export const ALWAYS_TRUE: Fact = { left: 0, op: "<=", right: 0 };

export const isRead = (claims: Claim[]): boolean => claims.every((claim) => claim.length > 0);

export const isComparison = (fact: Fact): fact is Comparison => "op" in fact;

export const isTrait = (fact: Fact): fact is Trait => "part" in fact;

/** Thrown for facts that a declaration cannot hold. */
export class Inexpressible extends Error {}

export function compared(
  left: Expression | Part,
  op: Comparison["op"],
  right: Expression | Part,
): Comparison {
  const side = (one: Expression | Part): Expression => one instanceof Part ? refTo(one) : one;
  return { left: side(left), op, right: side(right) };
}

export function isReal(part: Part): boolean {
  return part.scalar === "double" ||
    part.values.flat().some((value) => typeof value === "number" && value % 1 !== 0);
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
  const { op, of } = side,
    index = of.findIndex((operand) => subexpressions(operand).includes(target));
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

/** A comparison as bounds on one of its parts, ends included. None, if it cannot be put so. */
export function boundsOn(
  target: Ref,
  { left, op, right }: Comparison,
  isPositive: (factor: Expression) => boolean,
): Bound[] {
  const mentions = refsIn(left, right).filter(({ part }) => part === target.part);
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
    if (isReal(target.part)) return { isUpper, at: operation("+", at, inward * GRAIN) };
    const isRound = typeof at !== "number" && !uses("/", at);
    const rounded = isRound ? at : operation(isUpper === (op !== "<") ? "floor" : "ceil", at);
    return { isUpper, at: operation("+", rounded, inward) };
  });
}
