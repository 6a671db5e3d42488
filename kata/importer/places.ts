/** The parts of an input that a constraint can be about: `nums`, `nums.length`, `edges[i][0]`. */
import type { Shape } from "@shared/authoring/shape.ts";

/** From a list or a string to its length, to each of its items, or to one. The last is -1. */
export type Step = "length" | "each" | number;

interface Origin {
  /** What the statement calls an argument. */
  spellings?: string[];
  /** For a method's argument, which has a new value in each call. */
  call?: { method: string; position: number };
  parent?: Place;
  step?: Step;
}

export class Place {
  readonly spellings: string[];
  readonly parent?: Place;
  readonly step?: Step;
  readonly call: Origin["call"];
  /** For the length of the items of a list: whether they all have the same. */
  isUniform = false;
  readonly #children = new Map<Step, Place>();

  /** `values` has, for each example, all the values at this place. */
  constructor(
    readonly name: string,
    readonly shape: Shape | "letter",
    readonly values: unknown[][],
    { spellings = [], call, parent, step }: Origin = {},
  ) {
    this.spellings = spellings;
    this.call = call;
    this.parent = parent;
    this.step = step;
  }

  get root(): Place {
    return this.parent?.root ?? this;
  }

  /** From the argument down to this place. */
  get path(): Place[] {
    return [...this.parent?.path ?? [], this];
  }

  get isList(): boolean {
    return typeof this.shape === "object" || this.isNodes;
  }

  get isNodes(): boolean {
    return this.shape === "tree" || this.shape === "linked";
  }

  /** Whether one input can have several values here. */
  get isRepeated(): boolean {
    return !!this.call || (!this.isUniform && this.path.some(({ step }) => step === "each"));
  }

  /** Whether every example has one value here, however often. */
  get isSteady(): boolean {
    return this.values.every((values) => new Set(values).size <= 1);
  }

  /** The places below that have been asked for. */
  get children(): Place[] {
    return [...this.#children.values()];
  }

  /** This place, and those whose constraints hold for it too: `a[i][0]`, then `a[i][j]`. */
  get kin(): Place[] {
    const steps: Step[] = typeof this.step === "number" ? [this.step, "each"] : [this.step!];
    return this.parent?.kin.flatMap((above) => steps.map((step) => above.at(step)!)) ?? [this];
  }

  /** The numbers or strings at the bottom of nested lists. */
  get leaf(): Place {
    return this.isList ? this.at("each")!.leaf : this;
  }

  /** Nothing, unless this is a list or a string. */
  at(step: Step): Place | undefined {
    if (!this.isList && this.shape !== "string") return undefined;
    if (!this.#children.has(step)) this.#children.set(step, this.#child(step));
    return this.#children.get(step);
  }

  #child(step: Step): Place {
    const { shape, call } = this;
    const item = typeof shape === "object" && "list" in shape
      ? shape.list
      : shape === "string"
      ? "letter"
      : "number";
    const values = this.values.map((all) =>
      all.flatMap((value) => {
        const items = Array.from((value ?? []) as unknown[]).filter((item) => item !== null);
        if (step === "length") return [items.length];
        return step === "each" ? items : items.slice(step).slice(0, 1);
      })
    );
    const index = step === "each" ? "ijk"[this.name.split("[").length - 1] ?? "l" : step;
    const child = new Place(
      step === "length" ? `${this.name}.length` : `${this.name}[${index}]`,
      step === "length" ? "number" : item,
      values,
      { call, parent: this, step },
    );
    // Statements seldom say that a matrix is rectangular, and solutions count on it.
    child.isUniform = step === "length" && typeof shape === "object" && child.isSteady &&
      values.some((lengths) => lengths.length > 1);
    return child;
  }
}
