/** Writes the code of the node for each argument, and of the sizes that they share. */
import * as promises from "@shared/authoring/promises.ts";
import * as schema from "@shared/authoring/schema.ts";
import type { Shape } from "@shared/authoring/declaration/shape.ts";
import { wholeType } from "@shared/authoring/declaration/value_type.ts";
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
} from "../expression.ts";
import { Inexpressible, isReal } from "../facts.ts";
import type { Layout } from "./layout.ts";
import { variable } from "../names.ts";
import type { Part } from "../parts.ts";

/** Every name that a generated file may import. */
export const LIBRARY = { "schema.ts": schema, "promises.ts": promises };

/** The function of `schema.ts` that declares each structure. */
export const STRUCTURES: Record<string, string> = {
  linked: "linkedList",
  tree: "tree",
  "n-ary": "naryTree",
  "random-linked": "randomList",
};

/** These wrappers go around the others, whose mending would undo theirs. */
const OUTERMOST = ["acyclic", "connected", "disjoint", "sortedBy", "sortedCells", "rotated"];

function alphabetCode(letters: string): string {
  const [before, after] = letters.split(schema.LOWERCASE);
  if (before !== "" || after === undefined) return JSON.stringify(letters);
  return after === "" ? "LOWERCASE" : `LOWERCASE + ${JSON.stringify(after)}`;
}

export class NodeWriter {
  /** The `const` of each size, each after those that it needs. */
  readonly constants: string[] = [];
  /** The strings whose letters had to be taken from the examples. */
  readonly guessed: Part[] = [];
  readonly #sizes = new Map<Part, string>();

  constructor(
    readonly layout: Layout,
    readonly symbols: Map<Part, string>,
    readonly params: Part[],
  ) {
    const hasCycle = params.some(({ declaredShape }) => declaredShape === "cycle-at");
    if (hasCycle) layout.sizes.add(this.#first("linked").at("length")!);
  }

  node(part: Part): string {
    const stated = this.layout.traitsOf(part).flatMap(({ wrapper }) =>
      wrapper?.map((one) => typeof one === "string" ? one : this.#size(one, true)).join("\n") ?? []
    );
    const rank = (wrapper: string): number => OUTERMOST.indexOf(wrapper.split("\n")[0]);
    const wrappers = [...new Set(stated)].sort((a, b) => rank(a) - rank(b));
    // A tree has no loops or repeats as it is, and mending those would only break it.
    const tree = wrappers.find((wrapper) => wrapper.startsWith("formingTree"));
    return (tree ? [tree] : wrappers).reduce((inner, wrapper) => {
      const [name, ...args] = wrapper.split("\n");
      return `${name}(${[inner, ...args].join(", ")})`;
    }, this.#bare(part));
  }

  /** As a list takes it: exact, or between two ends. */
  length(list: Part): string {
    const part = list.at("length")!, [low, high] = this.#ends(part);
    const isShared = part.kin.some((one) => one.isUniform) || this.layout.sizes.has(part);
    return isShared || low === high ? this.#size(part) : `[${low}, ${high}]`;
  }

  #bare(part: Part): string {
    const { layout } = this, traits = layout.traitsOf(part), { shape } = part;
    const options = traits.findLast(({ options }) => options)?.options;
    const like = traits.find(({ like }) => like)?.like;
    const hasLimits = shape === "number"
      ? isFinite(layout.ranges.stated(part)[1])
      : traits.some(({ letters }) => letters);
    if (like && !hasLimits) return this.node(like);
    if (part.declaredShape === "cycle-at") return `cycleAt(${this.length(this.#first("linked"))})`;
    if (part.isReference) return `treeNode(${this.node(this.#first("tree").leaf)})`;
    if (shape === "graph") return `graph(${this.length(part)})`;
    if (shape === "boolean") return "bool()";
    if (shape === "number") return this.#number(part, options as number[] | undefined);
    if (options) {
      const code = `oneOf(${options.map((option) => JSON.stringify(option)).join(", ")})`;
      const isLetters = options.every((option) => String(option).length === 1);
      return isLetters && part.scalar === "string" ? `typed(${code}, "string")` : code;
    }
    const settings = (["sorted", "distinct", "height"] as const).flatMap((key) => {
      const value = traits.find((one) => one[key])?.[key];
      return value ? `${key}: ${value}` : [];
    });
    const order = settings.length > 0 ? `, { ${settings.join(", ")} }` : "";
    if (shape === "string") {
      const letters = alphabetCode(this.#letters(part));
      const length = part.scalar === "char" ? "1" : this.length(part);
      if (length !== "1" || part.scalar === "string") return `word(${letters}, ${length}${order})`;
      return `oneOf(...${letters})`;
    }
    if (settings.length > 0 && shape === "random-linked") throw new Inexpressible();
    const width = layout.widthOf(part), length = this.length(part);
    if (width && !order) {
      return `tuple(${Array.from({ length: width }, (_, i) => this.node(part.at(i)!)).join(", ")})`;
    }
    if (width && part.children.some((one) => this.#isNarrowed(one))) throw new Inexpressible();
    const kind = typeof shape === "object" ? "list" : STRUCTURES[shape];
    return `${kind}(${this.node(part.at("each")!)}, ${length}${order})`;
  }

  #first(shape: Shape): Part {
    return this.params.find((param) => param.shape === shape)!;
  }

  /** Whether a column has limits that the other items of its row have not. */
  #isNarrowed(column: Part): boolean {
    return typeof column.step === "number" &&
      this.node(column) !== this.node(column.parent!.at("each")!);
  }

  #number(part: Part, options: number[] | undefined): string {
    const [least, most] = this.layout.ranges.of(part), [low, high] = this.#ends(part);
    const kept = options?.filter((option) => option >= least && option <= most);
    if (kept && kept.length <= most - least) return `oneOf(${kept.join(", ")})`;
    if (this.layout.sizes.has(part) && low !== high) return this.#size(part);
    const code = `${isReal(part) ? "real" : "int"}(${low}, ${high})`;
    const isWider = part.scalar === "long" && wholeType(least, most) === "int";
    return isWider ? `typed(${code}, "long")` : code;
  }

  #letters(part: Part): string {
    const stated = this.layout.traitsOf(part).flatMap(({ letters }) => letters ?? []);
    const [first] = stated;
    if (first) return [...first].filter((one) => stated.every((all) => all.includes(one))).join("");
    const seen = [...new Set(part.values.flat().join(""))].sort().join("");
    // Words of letters alone, which may be of any length from one up, have no format to keep.
    const [low, high] = this.layout.ranges.stated(part.at("length")!);
    if (!/^[a-z]+$/i.test(seen) || low > 1 || high <= 1 || !isFinite(high)) this.guessed.push(part);
    return seen || schema.LOWERCASE;
  }

  /** The code of a part's bounds. A fixed end is left out where a varying one is always closer. */
  #ends(part: Part): string[] {
    const { ranges } = this.layout;
    return [false, true].map((isUpper) => {
      const bounds = this.layout.boundsOf(part).filter((bound) => bound.isUpper === isUpper);
      const varying = new Map(bounds.map(({ at }) => [this.#quantity(at), at]));
      const fixed = ranges.of(part)[+isUpper];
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
    if (isRef(expression)) return this.#size(expression.part);
    // `calc` rounds down by itself.
    const isFloor = isOperation(expression) && expression.op === "floor";
    const formula = isFloor ? expression.of[0] : expression;
    const code = codeOf(formula, (ref) => this.#size((ref as Ref).part, true));
    const sizes = [...new Set(refsIn(formula).map(({ part }) => this.#size(part, true)))];
    const [, size, sign, amount] = code.match(/^([\w$]+) ([+-]) (\d+)$/) ?? [];
    if (size) return `${size}.${sign === "+" ? "plus" : "minus"}(${amount})`;
    return `calc([${sizes.join(", ")}], (${sizes.join(", ")}) => ${code})`;
  }

  /** A part as a quantity. Where it equals another, it is that one, unless it `needsName`. */
  #size(part: Part, needsName: boolean = false): string {
    const known = this.#sizes.get(part), [low, high] = known ? [] : this.#ends(part);
    if (known) return known;
    const isNamed = /^[A-Za-z_$][\w$]*$/.test(low);
    if (low === high && (isNamed || !(needsName || this.layout.sizes.has(part)))) return low;
    const taken = [...this.#sizes.values(), ...Object.values(LIBRARY).flatMap(Object.keys)];
    const described = part.name.replace(/\[.*?\]/g, "Item").replace(".l", "L");
    const name = variable(this.symbols.get(part), described, [...taken, "problem"]);
    this.#sizes.set(part, name);
    this.constants.push(`const ${name} = size(${low}, ${high});`);
    return name;
  }
}
