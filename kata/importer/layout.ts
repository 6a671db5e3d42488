/** Decides where each fact goes in a declaration: in a bound, in a node, or in `where`. */
import { type Expression, isRef, isWhole, partsOf, type Ref, refsIn, uses } from "./expression.ts";
import {
  type Bound,
  boundsOn,
  compared,
  type Comparison,
  type Fact,
  isComparison,
  isReal,
  type Trait,
} from "./facts.ts";
import type { Place } from "./places.ts";
import { Ranges } from "./ranges.ts";

/** A size is drawn as a length is, so a number that can be far larger is better left a number. */
const LARGEST_SIZE = 1e6;
const WIDEST_TUPLE = 12;

/** `a[i] < b[i]` takes for granted that the two lists have one length. */
function pairings({ left, right }: Comparison): Comparison[] {
  const [first, ...others] = refsIn(left, right)
    .filter(({ place, indices }) => place.isRepeated && indices.length > 0 && !place.call);
  const lengthOf = ({ place }: Ref): Place => place.root.at("length")!;
  return others.filter(({ place, indices }) =>
    indices[0] === first.indices[0] && place.root !== first.place.root && !uses("sum", left, right)
  ).map((other) => compared(lengthOf(first), "==", lengthOf(other)));
}

export class Layout {
  readonly ranges: Ranges;
  /** What only `where` can hold. */
  readonly leftOver: Comparison[] = [];
  /** The places that others depend on. */
  readonly sizes = new Set<Place>();
  readonly #bounds = new Map<Place, Bound[]>();
  readonly #traits: Trait[];

  constructor(stated: Fact[]) {
    const facts = [...stated, ...stated.filter(isComparison).flatMap(pairings)];
    this.ranges = new Ranges(facts);
    this.#traits = facts.filter((fact): fact is Trait => !isComparison(fact));
    const isOfNumbers = ({ left, right }: Comparison): boolean =>
      refsIn(left, right).every(({ place }) => !place.parent && !place.call);
    const all = facts.filter(isComparison).sort((a, b) => +(b.op === "==") - +(a.op === "=="));
    for (const one of all.filter((one) => !isOfNumbers(one))) this.#place(one, true);
    // Plain numbers vary more than sizes do, so none becomes a size just for another's sake.
    for (const one of all.filter(isOfNumbers)) this.#place(one, false);
  }

  /** The bounds of a place that vary from input to input. */
  boundsOf(place: Place): Bound[] {
    return place.kin.flatMap((one) => this.#bounds.get(one) ?? []);
  }

  traitsOf(place: Place): Trait[] {
    const { kin } = place;
    return this.#traits.filter((trait) => kin.includes(trait.place));
  }

  /** How many columns a list has, if each is declared by itself. */
  widthOf(list: Place): number | undefined {
    const hasColumns = list.children.some(({ step }) => typeof step === "number" && step >= 0);
    if (typeof list.shape !== "object" || !hasColumns) return undefined;
    const [low, high] = this.ranges.of(list.at("length")!);
    return low === high && high <= WIDEST_TUPLE ? high : undefined;
  }

  /** `nums[0]` has no node of its own, but a column of a tuple has. */
  #hasNode({ path }: Place): boolean {
    return path.every(({ step, parent }) =>
      typeof step !== "number" || (step >= 0 && step < (this.widthOf(parent!) ?? 0))
    );
  }

  #canBeSize(place: Place, mayAdd: boolean): boolean {
    if (place.isRepeated || !this.#hasNode(place) || isReal(place)) return false;
    if (place.step === "length" || this.sizes.has(place)) return true;
    const [low, high] = this.ranges.of(place);
    return mayAdd && low >= 0 && high <= LARGEST_SIZE;
  }

  #dependsOn(place: Place, other: Place): boolean {
    return place === other ||
      refsIn(...this.boundsOf(place).map(({ at }) => at))
        .some((ref) => this.#dependsOn(ref.place, other));
  }

  /** The place that another has been made equal to, so that equal lengths share one size. */
  #leader(side: Expression): Expression {
    if (!isRef(side) || side.place.isRepeated) return side;
    const [low, high] = this.boundsOf(side.place);
    return high && low.at === high.at && isRef(low.at) ? this.#leader({ ...low.at }) : side;
  }

  #place(stated: Comparison, mayAddSizes: boolean): void {
    const comparison = stated.op === "=="
      ? { ...stated, left: this.#leader(stated.left), right: this.#leader(stated.right) }
      : stated;
    const { left, op, right } = comparison, refs = refsIn(left, right);
    const hasNodes = refs.every((ref) => isWhole(ref) && this.#hasNode(ref.place));
    if (hasNodes && this.ranges.implies(comparison)) return;
    const isBound = hasNodes && !uses("sum", left, right) &&
      ![left, right].flatMap(partsOf).some((part) => typeof part === "string");
    const rank = (ref: Ref): number =>
      (ref.place.isRepeated ? 8 : 0) + (ref === left || ref === right ? 4 : 0) +
      (op === "==" ? (ref.place.step === "length" ? 2 : 0) + +!this.sizes.has(ref.place) : 0) +
      (op !== "==" && ref === left ? 1 : 0);
    for (const target of isBound ? refs.toReversed().sort((a, b) => rank(b) - rank(a)) : []) {
      const sources = refs.filter((ref) => ref !== target).map(({ place }) => place);
      const bounds = boundsOn(target, comparison, this.ranges.isPositive);
      const isFit = bounds.length > 0 && (sources.length === 0 || !isReal(target.place)) &&
        sources.every((source) =>
          this.#canBeSize(source, mayAddSizes) && !this.#dependsOn(source, target.place)
        );
      if (!isFit) continue;
      if (sources.length === 0) return;
      for (const source of sources) this.sizes.add(source);
      this.#bounds.set(target.place, [...this.#bounds.get(target.place) ?? [], ...bounds]);
      return;
    }
    if (!(hasNodes && this.#placeInRow(comparison))) this.leftOver.push(comparison);
  }

  /** For two columns of one row. */
  #placeInRow({ left, op, right }: Comparison): boolean {
    if (!isRef(left) || !isRef(right) || op === "==") return false;
    const [a, b] = [left.place, right.place], place = a.parent!;
    const isRow = typeof a.step === "number" && typeof b.step === "number" && b.parent === place;
    if (!isRow || left.indices.join() !== right.indices.join() || a.shape !== "number") {
      return false;
    }
    this.#traits.push({ place, wrapper: ["comparing", `${a.step}`, `"${op}"`, `${b.step}`] });
    return true;
  }
}
