/** What a sentence can say about an input. */
import type { Code, LibraryName } from "./code.ts";
import { type Expression, type Range, refTo } from "./expression.ts";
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
