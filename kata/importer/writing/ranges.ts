/** The least and the greatest value of each number in an input, as far as the facts fix them. */
import { clamp } from "@shared/authoring/declaration/node.ts";
import {
  type Expression,
  isRef,
  operandsOf,
  operation,
  type Range,
  rangeOf,
  type Ref,
  refsIn,
  subexpressions,
} from "../expression.ts";
import { type Comparison, type Fact, isComparison, isTrait } from "../facts.ts";
import type { Part } from "../parts.ts";

/** Past this, a number is no longer exact. */
const SAFE = Number.MAX_SAFE_INTEGER;
/** Enough for a bound to pass along any real chain of them. */
const ROUNDS = 6;
/** The step between the reals that `real` makes. */
const GRAIN = 0.001;

export interface Bound {
  isUpper: boolean;
  at: Expression;
}

/** Whether it is about all the values at its part, which `grid[i][i]` is not. */
export function isWhole({ indices }: Ref): boolean {
  return new Set(indices).size === indices.length;
}

function isRound(bound: Expression): boolean {
  return typeof bound !== "number" && !subexpressions(bound).some((one) => operandsOf(one, "/")[0]);
}

/** Equal for `grid[i].length` and `grid[r].length`, if all rows have one length. */
function keyOf(side: Expression): string {
  return JSON.stringify(
    side,
    (_, one) => isRef(one) ? [one.part.name, one.part.isRepeated && one.indices] : one,
  );
}

export class Ranges {
  /** The parts whose upper end had to be taken from the examples. */
  readonly guessed: Part[] = [];
  readonly #known = new Map<Part, Range>();
  readonly #comparisons: Comparison[];

  constructor(facts: Fact[]) {
    this.#comparisons = facts.filter(isComparison);
    for (const { part, options = [] } of facts.filter(isTrait)) {
      const numbers = options.filter((one) => typeof one === "number");
      if (numbers.length > 0) this.#narrow(part, Math.min(...numbers), Math.max(...numbers));
    }
    this.#spread();
  }

  /** Its ends may be infinite. */
  stated = (part: Part): Range => {
    if (part.summed) {
      const [low, high] = this.stated(part.summed);
      const count = part.summed.counts.reduce((most, one) => most * this.stated(one)[1], 1);
      return low >= 0 ? [0, count * high || Infinity] : [-Infinity, Infinity];
    }
    const ranges = part.kin.map((one) => this.#known.get(one) ?? [-Infinity, Infinity]);
    return [
      Math.max(part.step === "length" ? 0 : -Infinity, ...ranges.map(([low]) => low)),
      Math.min(...ranges.map(([, high]) => high)),
    ];
  };

  /** An end that nothing states is the furthest that the examples go. */
  of = (part: Part): Range => {
    const [low, high] = this.stated(part), isLength = part.step === "length";
    const hasLow = part.kin.some((one) => isFinite(this.#known.get(one)?.[0] ?? NaN));
    if (!hasLow || !isFinite(high)) {
      const seen = (part.values.flat() as number[]).toSorted((a, b) => a - b);
      const least = seen[0] ?? clamp(1, low, high), most = seen.at(-1) ?? least + 9;
      if (!isFinite(high)) this.guessed.push(part);
      // "At most 50 long" allows short ones, whatever the examples have.
      const start = hasLow ? low : isLength && isFinite(high) ? Math.min(least, 1) : least;
      this.#narrow(part, start, isFinite(high) ? high : most);
      this.#spread();
    }
    const [least, most] = this.stated(part), limit = part.isReal ? SAFE / 1e4 : SAFE;
    if (part.scalar === "int") return [Math.max(least, -(2 ** 31)), Math.min(most, 2 ** 31 - 1)];
    return [Math.max(least, -limit), Math.min(most, limit)];
  };

  /** Whether a comparison holds for all values in the ranges. */
  implies({ left, op, right }: Comparison): boolean {
    if ((op === "<=" || op === "==") && keyOf(left) === keyOf(right)) return true;
    const [[a, b], [c, d]] = [left, right].map((side) => rangeOf(side, this.stated));
    if (op === "!=") return b < c || d < a;
    return op === "==" ? a === d && b === c : op === "<" ? b < c : b <= c;
  }

  /** A comparison as bounds on one of its parts, ends included. None, if it cannot be put so. */
  boundsOn(target: Ref, { left, op, right }: Comparison): Bound[] {
    const mentions = refsIn(left, right).filter(({ part }) => part === target.part);
    if (op === "!=" || mentions.length !== 1) return [];
    const isLeft = refsIn(left).includes(target),
      [side, at] = isLeft ? [left, right] : [right, left];
    if (op === "<=" && operandsOf(left, "abs")[0] === target) {
      return [{ isUpper: false, at: operation("-", 0, at) }, { isUpper: true, at }];
    }
    return (op === "==" ? [false, true] : [isLeft])
      .flatMap((isUpper) => this.#solved(target, side, isUpper, at) ?? [])
      .map(({ isUpper, at }) => {
        const inward = op !== "<" ? 0 : isUpper ? -1 : 1;
        if (target.part.isReal) return { isUpper, at: operation("+", at, inward * GRAIN) };
        const rounded = isRound(at)
          ? at
          : operation(isUpper === (op !== "<") ? "floor" : "ceil", at);
        return { isUpper, at: operation("+", rounded, inward) };
      });
  }

  /** Undoes the operations around `target`, one by one. */
  #solved(target: Ref, side: Expression, isUpper: boolean, at: Expression): Bound | undefined {
    if (typeof side !== "object" || isRef(side)) return { isUpper, at };
    const { op, of } = side, index = of.findIndex((operand) => refsIn(operand).includes(target));
    const other = of[1 - index], isPositive = other && rangeOf(other, this.stated)[0] > 0;
    const next = (at: Expression, flips: boolean = false): Bound | undefined =>
      this.#solved(target, of[index], isUpper !== flips, at);
    if (op === (isUpper ? "max" : "min")) return next(at);
    if (op === (isUpper ? "ceil" : "floor") && Number.isInteger(at)) return next(at);
    if (op === "+") return next(operation("-", at, other));
    if (op === "-" && index === 1) return next(operation("-", other, at), true);
    if (op === "-") return next(operation("+", at, other));
    if (op === "*" && isPositive) return next(operation("/", at, other));
    if (op === "/" && index === 0 && isPositive) return next(operation("*", at, other));
  }

  #narrow(part: Part, low: number, high: number): void {
    const [oldLow, oldHigh] = this.#known.get(part) ?? [-Infinity, Infinity];
    this.#known.set(part, [Math.max(oldLow, low), Math.min(oldHigh, high)]);
  }

  #spread(): void {
    for (let round = 0; round < ROUNDS; round++) this.#comparisons.forEach(this.#apply, this);
  }

  #apply(comparison: Comparison): void {
    const { left, op, right } = comparison, refs = refsIn(left, right);
    // Lengths whose product is positive are positive themselves.
    const factors = typeof left === "number" && left > 0 ? operandsOf(right, "*") : [];
    for (const { part } of factors.filter(isRef)) {
      if (part.step === "length") this.#narrow(part, 1, Infinity);
    }
    for (const ref of refs.filter(isWhole)) {
      const last = Math.max(0, ...ref.part.counts.map((length) => this.stated(length)[1] - 1));
      // What holds for each item says nothing of a list that may be empty.
      const isVacuous = ref.part.step === "length" && !ref.part.isRepeated &&
        refs.some(({ part }) => part.isRepeated && part.root === ref.part.root);
      for (const { isUpper, at } of isVacuous ? [] : this.boundsOn(ref, comparison)) {
        const [low, high] = rangeOf(at, this.stated, [0, last]);
        this.#narrow(ref.part, isUpper ? -Infinity : low, isUpper ? high : Infinity);
      }
    }
    // The largest inputs are made at the upper end, so an even length must end on an even number.
    const [term, divisor] = op === "==" ? operandsOf(left, "%") : [];
    if (!isRef(term) || typeof divisor !== "number" || typeof right !== "number") return;
    const [low, high] = this.stated(term.part);
    if (!(low >= 0 && high >= divisor && isFinite(high))) return;
    const first = low + (right - low % divisor + divisor) % divisor;
    this.#narrow(term.part, low > 0 ? first : -Infinity, high - (high - right) % divisor);
  }
}
