/** Builds the node for each argument, and the sizes that they share. */
import type { Shape } from "@shared/authoring/declaration/shape.ts";
import { wholeType } from "@shared/authoring/declaration/value_type.ts";
import { LOWERCASE } from "@shared/authoring/schema.ts";
import {
  call,
  type Code,
  code,
  fields,
  LIBRARY,
  type LibraryName,
  method,
  name,
  print,
  withoutRepeats,
} from "../code.ts";
import {
  codeOf,
  type Expression,
  isRef,
  operation,
  rangeOf,
  type Ref,
  refsIn,
} from "../expression.ts";
import { Inexpressible, type Trait } from "../facts.ts";
import { isWord, variable } from "../names.ts";
import { Part } from "../parts.ts";
import { impliedLetters } from "../reading/alphabets.ts";
import type { Context } from "../reading/subjects.ts";
import type { Layout } from "./layout.ts";

/** The function of `schema.ts` that declares each structure. */
export const STRUCTURES = {
  linked: "linkedList",
  tree: "tree",
  "n-ary": "naryTree",
  "random-linked": "randomList",
} as const;

/** These wrappers go around the others, whose mending would undo theirs. */
const OUTERMOST = ["acyclic", "connected", "disjoint", "sortedBy", "sortedCells", "rotated"];
/** These imply the others, whose mending would only break them. */
const SOLE = ["treePlusEdge", "formingTree", "sortedRowByRow"];

function alphabetCode(letters: string): Code {
  if (!letters.startsWith(LOWERCASE)) return letters;
  const lowercase = code("import", "LOWERCASE"), more = letters.slice(LOWERCASE.length);
  return more ? code("+", lowercase, more) : lowercase;
}

export class NodeWriter {
  readonly constants: [string, Code][] = [];
  /** The strings whose letters had to be taken from the examples. */
  readonly guessed: Part[] = [];
  readonly #sizes = new Map<Part, string>();

  constructor(readonly layout: Layout, readonly context: Context) {
    const hasCycle = context.solution.params.some(({ declaredShape }) =>
      declaredShape === "cycle-at"
    );
    if (hasCycle) layout.sizes.add(this.#first("linked").at("length")!);
  }

  node(part: Part): Code {
    const stated = this.layout.traitsOf(part).flatMap(({ wrapper }) => wrapper ? [wrapper] : [])
      .map((wrapper) => wrapper.map((one) => one instanceof Part ? this.#size(one, true) : one));
    const wrappers = (withoutRepeats(stated, (one) => one) as [LibraryName, ...Code[]][])
      .sort(([a], [b]) => OUTERMOST.indexOf(a) - OUTERMOST.indexOf(b));
    const [sole] = SOLE.flatMap((name) => wrappers.filter(([own]) => own === name));
    return (sole ? [sole] : wrappers)
      .reduce((inner, [name, ...args]) => call(name, inner, ...args), this.#bare(part));
  }

  /** As a list takes it: exact, or between two ends. */
  length(list: Part): Code {
    const part = list.at("length")!, [low, high] = this.#ends(part);
    const isShared = part.kin.some((one) => one.isUniform) || this.layout.sizes.has(part);
    return isShared || print(low) === print(high) ? this.#size(part) : [low, high];
  }

  #bare(part: Part): Code {
    const { layout } = this, traits = layout.traitsOf(part), { shape } = part;
    const { options, like, operands, sorted, distinct, height }: Partial<Trait> = Object
      .fromEntries(
        traits.flatMap(Object.entries).filter(([, value]) => value),
      );
    const hasLimits = shape === "number"
      ? isFinite(layout.ranges.stated(part)[1])
      : traits.some(({ letters }) => letters);
    if (like && !hasLimits) return this.node(like);
    if (part.declaredShape === "cycle-at") {
      return call("cycleAt", this.length(this.#first("linked")));
    }
    if (part.isReference) return call("treeNode", this.node(this.#first("tree").leaf));
    if (operands) return call("postfix", call("int", ...operands), this.length(part));
    if (shape === "graph") return call("graph", this.length(part));
    if (shape === "boolean") return call("bool");
    if (shape === "number") return this.#number(part, options as number[] | undefined);
    if (options) {
      const node = call("oneOf", ...options),
        isLetters = options.every((one) => `${one}`.length === 1);
      return isLetters && part.scalar === "string" ? call("typed", node, "string") : node;
    }
    const order = sorted || distinct || height ? [fields({ sorted, distinct, height })] : [];
    if (shape === "string") {
      const letters = alphabetCode(this.#letters(part));
      const length = part.scalar === "char" ? 1 : this.length(part);
      if (length !== 1 || part.scalar === "string") return call("word", letters, length, ...order);
      return call("oneOf", code("...", letters));
    }
    const width = layout.widthOf(part), length = this.length(part);
    if (order.length > 0 && (width || shape === "random-linked")) throw new Inexpressible();
    if (width) return call("tuple", ...[...Array(width).keys()].map((i) => this.node(part.at(i)!)));
    const kind = typeof shape === "object" ? "list" : STRUCTURES[shape as keyof typeof STRUCTURES];
    return call(kind, this.node(part.at("each")!), length, ...order);
  }

  #first(shape: Shape): Part {
    return this.context.solution.params.find((param) => param.shape === shape)!;
  }

  #number(part: Part, options: number[] | undefined): Code {
    const [least, most] = this.layout.ranges.of(part), [low, high] = this.#ends(part);
    const kept = options?.filter((option) => option >= least && option <= most);
    if (kept && kept.length <= most - least) return call("oneOf", ...kept);
    if (this.layout.sizes.has(part) && print(low) !== print(high)) return this.#size(part);
    const node = call(part.isReal ? "real" : "int", low, high);
    const isWider = part.scalar === "long" && wholeType(least, most) === "int";
    return isWider ? call("typed", node, "long") : node;
  }

  #letters(part: Part): string {
    const stated = this.layout.traitsOf(part).flatMap(({ letters }) => letters ?? []);
    const [first] = stated;
    if (first) return [...first].filter((one) => stated.every((all) => all.includes(one))).join("");
    const seen = [...new Set(part.values.flat().join(""))].sort().join("");
    // Words of letters alone, which may be of any length from one up, have no format to keep.
    const [low, high] = this.layout.ranges.stated(part.at("length")!);
    const isFree = /^[a-z]*$/i.test(seen) && low <= 1 && high > 1 && isFinite(high);
    const implied = isFree && impliedLetters(this.context.prose, seen);
    if (!implied) this.guessed.push(part);
    return implied || (seen === "" || (isFree && seen === seen.toLowerCase()) ? LOWERCASE : seen);
  }

  /** A part's bounds. A fixed end is left out where a varying one is always closer. */
  #ends(part: Part): Code[] {
    const { ranges } = this.layout;
    return [false, true].map((isUpper) => {
      const bounds = this.layout.boundsOf(part).filter((bound) => bound.isUpper === isUpper);
      const varying = withoutRepeats(bounds.map(({ at }) => at), (at) => this.#quantity(at));
      const fixed = ranges.of(part)[+isUpper];
      const isCloser = (at: Expression): boolean => {
        const [low, high] = rangeOf(at, ranges.of);
        return isUpper ? high <= fixed : low >= fixed;
      };
      const ends = [...varying, ...varying.some(isCloser) ? [] : [fixed]];
      return this.#quantity(operation(isUpper ? "min" : "max", ...ends));
    });
  }

  #quantity(expression: Expression): Code {
    if (typeof expression !== "object") return expression;
    if (isRef(expression)) return this.#size(expression.part);
    const { op, of: [a, b] } = expression;
    const sizeOf = (ref: Ref | string): Code => this.#size((ref as Ref).part, true);
    if ((op === "+" || op === "-") && isRef(a) && typeof b === "number") {
      return method(sizeOf(a), op === "+" ? "plus" : "minus", b);
    }
    // `calc` rounds down by itself.
    const formula = op === "floor" ? a : expression;
    const sizes = [...new Set(refsIn(formula).map(sizeOf).map(print))].map(name);
    return call("calc", sizes, code("=>", sizes, codeOf(formula, sizeOf)));
  }

  /** A part as a quantity. Where it equals another, it is that one, unless it `needsName`. */
  #size(part: Part, needsName: boolean = false): Code {
    if (this.#sizes.has(part)) return name(this.#sizes.get(part)!);
    const [low, high] = this.#ends(part);
    const mayBeInline = isWord(print(low)) || !(needsName || this.layout.sizes.has(part));
    if (print(low) === print(high) && mayBeInline) return low;
    const taken = [...this.#sizes.values(), ...Object.keys(LIBRARY), "problem"];
    const described = part.name.replace(/\[.*?\]/g, "Item").replace(".l", "L");
    const own = variable(this.context.names.symbols.get(part), described, taken);
    this.#sizes.set(part, own);
    this.constants.push([own, call("size", low, high)]);
    return name(own);
  }
}
