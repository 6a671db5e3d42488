/** Decides where each fact goes in a declaration: in a bound, in a node, or in `where`. */
import { type Expression, isRef, type Ref, refsIn, subexpressions } from "../expression.ts";
import {
  compared,
  type Comparison,
  type Fact,
  Inexpressible,
  isComparison,
  isTrait,
  type Trait,
} from "../facts.ts";
import { Part } from "../parts.ts";
import { type Bound, isWhole, Ranges } from "./ranges.ts";

/** A size is drawn as a length is, so a number that can be far larger is better left a number. */
const LARGEST_SIZE = 1e6;
const WIDEST_TUPLE = 12;

/** `a[i] < b[i]` takes for granted that the two lists have one length. */
function pairings({ left, right }: Comparison): Comparison[] {
  const [first, ...others] = refsIn(left, right)
    .filter(({ part, indices }) => part.isRepeated && indices.length > 0 && !part.call);
  const lengthOf = ({ part }: Ref): Part => part.root.at("length")!;
  return others.filter(({ part, indices }) =>
    indices[0] === first.indices[0] && part.root !== first.part.root
  ).map((other) => compared(lengthOf(first), "==", lengthOf(other)));
}

export class Layout {
  readonly ranges: Ranges;
  /** What only `where` can hold. */
  readonly leftOver: Comparison[] = [];
  /** The parts that others depend on. */
  readonly sizes = new Set<Part>();
  readonly #bounds = new Map<Part, Bound[]>();
  readonly #traits: Trait[];

  constructor(stated: Fact[]) {
    const facts = [...stated, ...stated.filter(isComparison).flatMap(pairings)];
    this.ranges = new Ranges(facts);
    this.#traits = facts.filter(isTrait);
    for (const one of this.#traits.flatMap(({ wrapper = [] }) => wrapper)) {
      if (!(one instanceof Part)) continue;
      if (!this.#canBeSize(one, true)) throw new Inexpressible();
      this.sizes.add(one);
    }
    const isOfNumbers = ({ left, right }: Comparison): boolean =>
      refsIn(left, right).every(({ part }) => !part.parent && !part.call && !part.summed);
    const all = facts.filter(isComparison).sort((a, b) => +(b.op === "==") - +(a.op === "=="));
    for (const one of all.filter((one) => !isOfNumbers(one))) this.#assign(one, true);
    // Plain numbers vary more than sizes do, so none becomes a size just for another's sake.
    for (const one of all.filter(isOfNumbers)) this.#assign(one, false);
  }

  /** The bounds of a part that vary from input to input. */
  boundsOf(part: Part): Bound[] {
    return part.kin.flatMap((one) => this.#bounds.get(one) ?? []);
  }

  traitsOf(part: Part): Trait[] {
    const { kin } = part;
    return this.#traits.filter((trait) => kin.includes(trait.part));
  }

  /** How many columns a list has, if each is declared by itself. */
  widthOf(list: Part): number | undefined {
    const hasColumns = list.children.some(({ step }) => typeof step === "number" && step >= 0);
    if (typeof list.shape !== "object" || !hasColumns) return undefined;
    const [low, high] = this.ranges.of(list.at("length")!);
    return low === high && high <= WIDEST_TUPLE ? high : undefined;
  }

  /** A sum or `nums[0]` has no node of its own, but a column of a tuple has. */
  #hasNode({ path, summed }: Part): boolean {
    return !summed &&
      path.every(({ step, parent }) =>
        typeof step !== "number" || (step >= 0 && step < (this.widthOf(parent!) ?? 0))
      );
  }

  #canBeSize(part: Part, mayAdd: boolean): boolean {
    if (part.isRepeated || !this.#hasNode(part) || part.isReal) return false;
    if (part.step === "length" || this.sizes.has(part)) return true;
    const [low, high] = this.ranges.of(part);
    return mayAdd && low >= 0 && high <= LARGEST_SIZE;
  }

  #dependsOn(part: Part, other: Part): boolean {
    return part === other ||
      refsIn(...this.boundsOf(part).map(({ at }) => at))
        .some((ref) => this.#dependsOn(ref.part, other));
  }

  /** The part that another has been made equal to, so that equal lengths share one size. */
  #leader(side: Expression): Expression {
    if (!isRef(side) || side.part.isRepeated) return side;
    const [low, high] = this.boundsOf(side.part);
    return high && low.at === high.at && isRef(low.at) ? this.#leader({ ...low.at }) : side;
  }

  #assign(stated: Comparison, mayAddSizes: boolean): void {
    const comparison = stated.op === "=="
      ? { ...stated, left: this.#leader(stated.left), right: this.#leader(stated.right) }
      : stated;
    const { left, op, right } = comparison, refs = refsIn(left, right);
    if (refs.some(({ part }) => part.isReference)) {
      // Named nodes differ from each other, and have the values of their tree, as they are.
      const isKept = refs.length === 1 ||
        (op === "!=" && refs.every(({ part }) => part.isReference));
      if (isKept) return;
      throw new Inexpressible();
    }
    const hasNodes = refs.every((ref) => isWhole(ref) && this.#hasNode(ref.part));
    const isSum = refs.every(({ part }) => part.summed);
    if ((hasNodes || isSum) && this.ranges.implies(comparison)) return;
    const isBound = hasNodes && !subexpressions(left, right).some((one) => typeof one === "string");
    const rank = (ref: Ref): number =>
      (ref.part.isRepeated ? 8 : 0) + (ref === left || ref === right ? 4 : 0) +
      (op === "==" ? (ref.part.step === "length" ? 2 : 0) + +!this.sizes.has(ref.part) : 0) +
      (op !== "==" && ref === left ? 1 : 0);
    for (const target of isBound ? refs.toReversed().sort((a, b) => rank(b) - rank(a)) : []) {
      const sources = refs.filter((ref) => ref !== target).map(({ part }) => part);
      const bounds = this.ranges.boundsOn(target, comparison);
      const isFit = bounds.length > 0 && (sources.length === 0 || !target.part.isReal) &&
        sources.every((source) =>
          this.#canBeSize(source, mayAddSizes) && !this.#dependsOn(source, target.part)
        );
      if (!isFit) continue;
      if (sources.length === 0) return;
      for (const source of sources) this.sizes.add(source);
      this.#bounds.set(target.part, [...this.#bounds.get(target.part) ?? [], ...bounds]);
      return;
    }
    if (!(hasNodes && this.#assignInRow(comparison))) this.leftOver.push(comparison);
  }

  /** For two columns of one row. */
  #assignInRow({ left, op, right }: Comparison): boolean {
    if (!isRef(left) || !isRef(right) || op === "==") return false;
    const [a, b] = [left.part, right.part], part = a.parent!;
    const isRow = typeof a.step === "number" && typeof b.step === "number" && b.parent === part;
    if (!isRow || `${left.indices}` !== `${right.indices}` || a.shape !== "number") return false;
    this.#traits.push({ part, wrapper: ["comparing", a.step!, op, b.step!] });
    return true;
  }
}
