/** The parts of an input that a constraint can be about: `nums`, `nums.length`, `edges[i][0]`. */
import { isNodeShape, isStructure, type Shape } from "@shared/authoring/declaration/shape.ts";
import type { Scalar, StatedType } from "./stated_type.ts";

/** From a list or a string to its length, to each of its items, or to one. The last is -1. */
export type Step = "length" | "each" | number;

interface Origin {
  /** What the statement calls an argument. */
  readonly spellings: string[];
  /** For a method's argument, which has a new value in each call. */
  readonly call?: { method: string; position: number };
  /** What the starter says of an argument. */
  readonly stated?: StatedType;
  readonly parent?: Part;
  readonly step?: Step;
  /** For a sum: the part whose values it adds up. */
  readonly summed?: Part;
}

/** The items of a list, the letters of a string, or the values of the nodes in a structure. */
function itemsOf(shape: Part["shape"], value: unknown): unknown[] {
  const items = Array.from((value ?? []) as unknown[]).filter((item) => item !== null);
  if (shape === "graph") return items.map((_, i) => i + 1);
  return shape === "random-linked" ? items.map((item) => (item as unknown[])[0]) : items;
}

export interface Part extends Origin {}

export class Part {
  /** As constraints see it, to which a node that is named by its value is a number. */
  readonly shape: Shape | "letter";
  readonly declaredShape: Shape;
  /** For the length of the items of a list: whether they all have the same. */
  isUniform = false;
  readonly #children = new Map<Step, Part>();

  /** `values` has, for each example, all the values at this part. */
  constructor(
    readonly name: string,
    shape: Shape | "letter",
    readonly values: unknown[][],
    origin: Partial<Origin> = {},
  ) {
    this.declaredShape = shape === "letter" ? "string" : shape;
    this.shape = isNodeShape(shape) && !isStructure(shape) ? "number" : shape;
    Object.assign(this, { spellings: [], ...origin });
  }

  get root(): Part {
    return this.parent?.root ?? this;
  }

  /** From the argument down to this part. */
  get path(): Part[] {
    return [...this.parent?.path ?? [], this];
  }

  get isList(): boolean {
    return typeof this.shape === "object" || this.isNodes;
  }

  get isNodes(): boolean {
    return isStructure(this.declaredShape);
  }

  /** Whether it is a number that names a node of another argument. */
  get isReference(): boolean {
    return isNodeShape(this.declaredShape) && !this.isNodes;
  }

  /** The starter's type, if this is a number or a string at the bottom of its argument. */
  get scalar(): Scalar | undefined {
    const isValue = !this.isList && this.step !== "length" && this.shape !== "letter";
    return isValue ? this.root.stated?.scalar : undefined;
  }

  get isReal(): boolean {
    return this.scalar === "double" ||
      this.values.flat().some((value) => typeof value === "number" && value % 1 !== 0);
  }

  /** Whether one input can have several values here. */
  get isRepeated(): boolean {
    return !!this.call || (!this.isUniform && this.counts.length > 0);
  }

  /** Whether every example has one value here, however often. */
  get isSteady(): boolean {
    return this.values.every((values) => new Set(values).size <= 1);
  }

  /** The parts below that have been asked for. */
  get children(): Part[] {
    return [...this.#children.values()];
  }

  /** This part, and those whose constraints hold for it too: `a[i][0]`, then `a[i][j]`. */
  get kin(): Part[] {
    const steps: Step[] = typeof this.step === "number" ? [this.step, "each"] : [this.step!];
    return this.parent?.kin.flatMap((above) => steps.map((step) => above.at(step)!)) ?? [this];
  }

  /** The numbers or strings at the bottom of nested lists. */
  get leaf(): Part {
    return this.isList ? this.at("each")!.leaf : this;
  }

  /** The sum of all the values at the bottom of this part. It has no node of its own. */
  get sum(): Part {
    return new Part(`sum(${this.leaf.name})`, this.leaf.shape, [], { summed: this.leaf });
  }

  /** The lengths of the lists that this part is each item of. */
  get counts(): Part[] {
    return this.path.flatMap(({ step, parent }) => step === "each" ? parent!.at("length")! : []);
  }

  /** Nothing, unless this is a list or a string. */
  at(step: Step): Part | undefined {
    if (!this.isList && this.shape !== "string") return undefined;
    if (!this.#children.has(step)) this.#children.set(step, this.#child(step));
    return this.#children.get(step);
  }

  #child(step: Step): Part {
    const { shape, call } = this, origin = { call, parent: this, step };
    const lists = this.values.map((all) => all.map((value) => itemsOf(shape, value)));
    if (step === "length") {
      const lengths = lists.map((all) => all.map(({ length }) => length));
      return new Part(`${this.name}.length`, "number", lengths, origin);
    }
    const item = (shape as { list?: Shape }).list ?? (shape === "string" ? "letter" : "number");
    const picked = (items: unknown[]): unknown[] =>
      step === "each" ? items : items.slice(step).slice(0, 1);
    const index = step === "each" ? "ijk"[this.name.split("[").length - 1] ?? "l" : step;
    return new Part(
      `${this.name}[${index}]`,
      item,
      lists.map((all) => all.flatMap(picked)),
      origin,
    );
  }
}
