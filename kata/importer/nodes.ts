/** Writes the code of the node for each argument, and of the sizes that they share. */
import * as promises from "@shared/authoring/promises.ts";
import * as schema from "@shared/authoring/schema.ts";
import {
  codeOf,
  type Expression,
  isOperation,
  isRef,
  numberCode,
  operation,
  rangeOf,
  type Ref,
  refsIn,
} from "./expression.ts";
import { Inexpressible, isReal } from "./facts.ts";
import type { Layout } from "./layout.ts";
import { variable } from "./names.ts";
import type { Place } from "./places.ts";

/** Every name that a generated file may import. */
export const LIBRARY = { "schema.ts": schema, "promises.ts": promises };

function alphabetCode(letters: string): string {
  const [before, after] = letters.split(schema.LOWERCASE);
  if (before !== "" || after === undefined) return JSON.stringify(letters);
  return after === "" ? "LOWERCASE" : `LOWERCASE + ${JSON.stringify(after)}`;
}

export class NodeWriter {
  /** The `const` of each size, each after those that it needs. */
  readonly constants: string[] = [];
  /** The strings whose letters had to be taken from the examples. */
  readonly guessed: Place[] = [];
  readonly #sizes = new Map<Place, string>();

  constructor(readonly layout: Layout, readonly symbols: Map<Place, string>) {}

  node(place: Place): string {
    const wrappers = new Set(
      this.layout.traitsOf(place).flatMap(({ wrapper }) => wrapper ? [wrapper.join("\n")] : []),
    );
    // A tree has no loops or repeats as it is, and mending those would only break it.
    const tree = [...wrappers].find((wrapper) => wrapper.startsWith("formingTree"));
    return (tree ? [tree] : [...wrappers]).reduce((inner, wrapper) => {
      const [name, ...args] = wrapper.split("\n");
      return `${name}(${[inner, ...args].join(", ")})`;
    }, this.#bare(place));
  }

  /** As a list takes it: exact, or between two ends. */
  length(list: Place): string {
    const place = list.at("length")!, [low, high] = this.#ends(place);
    const isShared = place.kin.some((one) => one.isUniform) || this.layout.sizes.has(place);
    return isShared || low === high ? this.#size(place) : `[${low}, ${high}]`;
  }

  #bare(place: Place): string {
    const { layout } = this, traits = layout.traitsOf(place), { shape } = place;
    const options = traits.findLast(({ options }) => options)?.options;
    if (shape === "boolean") return "bool()";
    if (shape === "number") return this.#number(place, options as number[] | undefined);
    if (options) return `oneOf(${options.map((option) => JSON.stringify(option)).join(", ")})`;
    const orders = (["sorted", "distinct"] as const).filter((key) =>
      traits.some((one) => one[key])
    );
    const order = orders.length > 0
      ? `, { ${orders.map((key) => `${key}: true`).join(", ")} }`
      : "";
    if (shape === "string") {
      return `word(${alphabetCode(this.#letters(place))}, ${this.length(place)}${order})`;
    }
    const width = layout.widthOf(place), length = this.length(place);
    if (width && !order) {
      return `tuple(${
        Array.from({ length: width }, (_, i) => this.node(place.at(i)!)).join(", ")
      })`;
    }
    if (width && place.children.some((one) => this.#isNarrowed(one))) throw new Inexpressible();
    const kind = shape === "tree" ? "tree" : shape === "linked" ? "linkedList" : "list";
    return `${kind}(${this.node(place.at("each")!)}, ${length}${order})`;
  }

  /** Whether a column has limits that the other items of its row have not. */
  #isNarrowed(column: Place): boolean {
    return typeof column.step === "number" &&
      this.node(column) !== this.node(column.parent!.at("each")!);
  }

  #number(place: Place, options: number[] | undefined): string {
    const [least, most] = this.layout.ranges.of(place), [low, high] = this.#ends(place);
    const kept = options?.filter((option) => option >= least && option <= most);
    if (kept && kept.length <= most - least) return `oneOf(${kept.join(", ")})`;
    if (this.layout.sizes.has(place) && low !== high) return this.#size(place);
    return `${isReal(place) ? "real" : "int"}(${low}, ${high})`;
  }

  #letters(place: Place): string {
    const stated = this.layout.traitsOf(place).flatMap(({ letters }) => letters ?? []);
    const [first] = stated;
    if (first) return [...first].filter((one) => stated.every((all) => all.includes(one))).join("");
    this.guessed.push(place);
    const seen = [...new Set(place.values.flat().join(""))].sort().join("");
    return seen || schema.LOWERCASE;
  }

  /** The code of a place's bounds. A fixed end is left out where a varying one is always closer. */
  #ends(place: Place): string[] {
    const { ranges } = this.layout;
    return [false, true].map((isUpper) => {
      const bounds = this.layout.boundsOf(place).filter((bound) => bound.isUpper === isUpper);
      const varying = new Map(bounds.map(({ at }) => [this.#quantity(at), at]));
      const fixed = ranges.of(place)[+isUpper];
      const isCloser = (at: Expression): boolean => {
        const [low, high] = rangeOf(at, (source) => ranges.of(source));
        return isUpper ? high <= fixed : low >= fixed;
      };
      const ends = [...varying.values(), ...bounds.some(({ at }) => isCloser(at)) ? [] : [fixed]];
      return this.#quantity(operation(isUpper ? "min" : "max", ...ends));
    });
  }

  #quantity(expression: Expression): string {
    if (typeof expression === "number") return numberCode(expression);
    if (isRef(expression)) return this.#size(expression.place);
    // `calc` rounds down by itself.
    const isFloor = isOperation(expression) && expression.op === "floor";
    const formula = isFloor ? expression.of[0] : expression;
    const code = codeOf(formula, (ref) => this.#size((ref as Ref).place, true));
    const sizes = [...new Set(refsIn(formula).map(({ place }) => this.#size(place, true)))];
    const [, size, sign, amount] = code.match(/^([\w$]+) ([+-]) (\d+)$/) ?? [];
    if (size) return `${size}.${sign === "+" ? "plus" : "minus"}(${amount})`;
    return `calc([${sizes.join(", ")}], (${sizes.join(", ")}) => ${code})`;
  }

  /** A place as a quantity. Where it equals another, it is that one, unless it `needsName`. */
  #size(place: Place, needsName: boolean = false): string {
    const known = this.#sizes.get(place), [low, high] = known ? [] : this.#ends(place);
    if (known) return known;
    const isNamed = /^[A-Za-z_$][\w$]*$/.test(low);
    if (low === high && (isNamed || !(needsName || this.layout.sizes.has(place)))) return low;
    const taken = [...this.#sizes.values(), ...Object.values(LIBRARY).flatMap(Object.keys)];
    const described = place.name.replace(/\[.*?\]/g, "Item").replace(".l", "L");
    const name = variable(this.symbols.get(place), described, [...taken, "problem"]);
    this.#sizes.set(place, name);
    this.constants.push(`const ${name} = size(${low}, ${high});`);
    return name;
  }
}
