/** The least and the greatest value of each number in an input, as far as the facts fix them. */
import { clamp } from "@shared/authoring/declaration/node.ts";
import { print } from "../code.ts";
import {
  codeOf,
  type Expression,
  isOperation,
  isRef,
  isWhole,
  type Range,
  rangeOf,
  type Ref,
  refsIn,
} from "../expression.ts";
import { boundsOn, type Comparison, type Fact, isComparison, isReal, isTrait } from "../facts.ts";
import type { Part } from "../parts.ts";

/** Past this, a number is no longer exact. */
const SAFE = Number.MAX_SAFE_INTEGER;
/** Enough for a bound to pass along any real chain of them. */
const ROUNDS = 6;

export class Ranges {
  /** The parts whose upper end had to be taken from the examples. */
  readonly guessed: Part[] = [];
  readonly #known = new Map<Part, Range>();
  readonly #comparisons: Comparison[];

  constructor(facts: Fact[]) {
    this.#comparisons = facts.filter(isComparison);
    for (const fact of facts) {
      if (!isTrait(fact) || typeof fact.options?.[0] !== "number") continue;
      const options = fact.options as number[];
      this.#narrow(fact.part, Math.min(...options), Math.max(...options));
    }
    this.#spread();
  }

  /** Its ends may be infinite. */
  stated = (part: Part): Range => {
    const ranges = part.kin.map((one) => this.#known.get(one) ?? [-Infinity, Infinity]);
    return [
      Math.max(part.step === "length" ? 0 : -Infinity, ...ranges.map(([low]) => low)),
      Math.min(...ranges.map(([, high]) => high)),
    ];
  };

  isPositive = (factor: Expression): boolean => rangeOf(factor, this.stated)[0] > 0;

  /** An end that nothing states is the furthest that the examples go. */
  of(part: Part): Range {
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
    const [least, most] = this.stated(part), limit = isReal(part) ? SAFE / 1e4 : SAFE;
    if (part.scalar === "int") return [Math.max(least, -(2 ** 31)), Math.min(most, 2 ** 31 - 1)];
    return [Math.max(least, -limit), Math.min(most, limit)];
  }

  /** Whether a comparison holds for all values in the ranges. */
  implies({ left, op, right }: Comparison): boolean {
    const named = (one: Ref | string): string =>
      typeof one === "string" ? one : `${one.part.name}${one.part.isRepeated && one.indices}`;
    const [one, other] = [left, right].map((side) => print(codeOf(side, named)));
    if (op.endsWith("=") && op !== "!=" && one === other) return true;
    const [[a, b], [c, d]] = [left, right].map((side) => rangeOf(side, this.stated));
    if (op === "!=") return b < c || d < a;
    return op === "==" ? a === d && b === c : op === "<" ? b < c : b <= c;
  }

  #narrow(part: Part, low: number, high: number): void {
    const [oldLow, oldHigh] = this.#known.get(part) ?? [-Infinity, Infinity];
    this.#known.set(part, [Math.max(oldLow, low), Math.min(oldHigh, high)]);
  }

  #spread(): void {
    for (let round = 0; round < ROUNDS; round++) this.#comparisons.forEach(this.#apply, this);
  }

  #apply(comparison: Comparison): void {
    const { left, right } = comparison, refs = refsIn(left, right);
    if (typeof left === "number" && left > 0 && isOperation(right) && right.op === "*") {
      // Lengths whose product is positive are positive themselves.
      const lengths = right.of.filter(isRef).filter(({ part }) => part.step === "length");
      for (const { part } of lengths) this.#narrow(part, 1, Infinity);
    }
    for (const ref of refs.filter(isWhole)) {
      const lists = ref.part.path.filter(({ step }) => step === "each").map(({ parent }) =>
        parent!
      );
      const last = Math.max(0, ...lists.map((list) => this.stated(list.at("length")!)[1] - 1));
      // What holds for each item says nothing of a list that may be empty.
      const isVacuous = ref.part.step === "length" && !ref.part.isRepeated &&
        refs.some(({ part }) => part.isRepeated && part.root === ref.part.root);
      for (const { isUpper, at } of isVacuous ? [] : boundsOn(ref, comparison, this.isPositive)) {
        const [low, high] = rangeOf(at, this.stated, [0, last]);
        this.#narrow(ref.part, isUpper ? -Infinity : low, isUpper ? high : Infinity);
      }
    }
    // The largest inputs are made at the upper end, so an even length must end on an even number.
    if (!isOperation(left) || left.op !== "%" || comparison.op !== "==") return;
    const [term, divisor] = left.of;
    if (!isRef(term) || typeof divisor !== "number" || typeof right !== "number") return;
    const [low, high] = this.stated(term.part);
    if (!(low >= 0 && high >= divisor && isFinite(high))) return;
    const first = low + (right - low % divisor + divisor) % divisor;
    this.#narrow(term.part, low > 0 ? first : -Infinity, high - (high - right) % divisor);
  }
}
