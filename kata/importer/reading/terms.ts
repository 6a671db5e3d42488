/** Reads the terms of a constraint, such as `nums[i].length` or `2 * 105`, in a statement's names. */
import {
  type Expression,
  isRef,
  type Operation,
  operation,
  type Ref,
  refTo,
} from "../expression.ts";
import type { Part, Step } from "../parts.ts";

const TOKEN = /\d+(?:\.\d+)?(?:e-?\d+)?|[A-Za-z_]\w*|\*\*|\S/g;
const FUNCTIONS = /^(min|max|floor|ceil|abs|sum)$/;
const LEVELS = [/^[+-]$/, /^[*x/%]$/];

/** Round numbers that could also be 2 to some power, but seldom are. */
const PLAIN = [210, 225, 240, 250, 255, 256, 260];

/**
 * A browser copies 10⁴ as 104, and 2³¹ as 231. Returns the likelier value of such digits, then the
 * other. `isLessOne` tells that "- 1" follows.
 */
export function valuesOf(digits: string, isLessOne: boolean = false): number[] {
  const literal = Number(digits), [, base, exponent] = digits.match(/^(10|2)([1-9]\d?)$/) ?? [];
  if (!base || exponent === "1" || Number(exponent) > 64) return [literal];
  const isPower = base === "10"
    ? Number(exponent) <= 18
    : Number(exponent) >= 10 && (isLessOne || !PLAIN.includes(literal));
  const power = Number(base) ** Number(exponent);
  return isPower ? [power, literal] : [literal, power];
}

class NoTerm extends Error {}

/** One term may stand for several, as `Node.val` does with two trees. They are taken in step. */
export function inStep<From, To>(operands: From[][], make: (...operands: From[]) => To): To[] {
  const length = Math.max(...operands.map(({ length }) => length));
  return Array.from({ length }, (_, i) => make(...operands.map((all) => all[i] ?? all[0])));
}

/** The names of one statement: its arguments, and what it defines, such as `n` or `starti`. */
export class Vocabulary {
  readonly #meanings = new Map<string, Expression[]>();
  /** The statement's own short name for a part. */
  readonly symbols = new Map<Part, string>();

  /** With `hasCarets`, the page kept its exponents, so 104 is likelier to be just that. */
  constructor(readonly args: Part[], readonly hasCarets: boolean) {
    for (const part of args) {
      for (const name of new Set(part.spellings)) this.define(name, refTo(part));
    }
    for (const nodes of this.nodes()) {
      for (const name of ["Node", "node", "TreeNode", "ListNode"]) this.define(name, refTo(nodes));
    }
  }

  /** The trees and linked lists, also those within arrays. */
  nodes(): Part[] {
    return this.args.flatMap(({ leaf }) => leaf.parent?.isNodes ? [leaf.parent] : []);
  }

  knows(name: string): boolean {
    return this.#meanings.has(name);
  }

  define(name: string, meaning: Expression): void {
    const old = this.#meanings.get(name) ?? [];
    if (isRef(meaning)) {
      if (old.some((one) => isRef(one) && one.part === meaning.part)) return;
      if (!this.symbols.has(meaning.part)) this.symbols.set(meaning.part, name);
    }
    this.#meanings.set(name, [...old, meaning]);
  }

  /** A name by which a rule can write a part into a term. */
  nameFor(part: Part): string {
    const name = `_${this.#meanings.size}_`;
    this.#meanings.set(name, [refTo(part)]);
    return name;
  }

  /** What a term stands for, or nothing. With `isUnlikely`, lost exponents are read the other way. */
  term(text: string, isUnlikely: boolean = false): Expression[] | undefined {
    const tokens = text.replace(/\|([^|]+)\|/g, "abs($1)").replace(/\b(\d+)(?=[a-df-z])/gi, "$1 ?")
      .match(TOKEN) ?? [];
    const take = (wanted: RegExp): string | undefined =>
      wanted.test(tokens[0] ?? "") ? tokens.shift() : undefined;
    const need = (wanted: RegExp): string => take(wanted) ?? fail();
    const fail = (): never => {
      throw new NoTerm();
    };
    const joined = (op: string, ...operands: Expression[][]): Expression[] =>
      inStep(operands, (...of) => operation(op as Operation["op"], ...of));

    const sum = (level: number = 0): Expression[] => {
      if (level === LEVELS.length) return signed();
      let left = sum(level + 1);
      for (let op; (op = take(LEVELS[level]));) {
        left = joined(op === "x" ? "*" : op, left, sum(level + 1));
      }
      return left;
    };
    const signed = (): Expression[] => {
      if (take(/^-$/)) return joined("-", [0], signed());
      const base = atom();
      // "2n" may have been 2ⁿ.
      if (take(/^\?$/)) return joined(isUnlikely ? "**" : "*", base, signed());
      return take(/^(\^|\*\*)$/) ? joined("**", base, signed()) : base;
    };
    const listed = (): Expression[][] => {
      const operands = [sum()];
      while (take(/^,$/)) operands.push(sum());
      need(/^\)$/);
      return operands;
    };
    const atom = (): Expression[] => {
      const digits = take(/^\d/);
      if (digits) {
        const isLessOne = tokens[0] === "-" && tokens[1] === "1";
        const [likely, other = likely] = valuesOf(digits, isLessOne);
        if (this.hasCarets && !isUnlikely) return [Number(digits)];
        return [this.hasCarets ? Math.max(likely, other) : isUnlikely ? other : likely];
      }
      if (take(/^\($/)) {
        const [inner, ...more] = listed();
        return more.length === 0 ? inner : fail();
      }
      const name = need(/^[A-Za-z_]/);
      if (!FUNCTIONS.test(name) || !take(/^\($/)) {
        return path(this.#named(name) ?? this.#resembling(name) ?? fail());
      }
      const operands = listed();
      if (/^m/.test(name)) return joined(name, ...operands);
      if (operands.length > 1) fail();
      if (name !== "sum") return joined(name, ...operands);
      return operands[0].map((one) => isRef(one) ? operation("sum", refTo(one.part.leaf)) : fail());
    };
    const path = (start: Expression[]): Expression[] => {
      let step: Step, index = "";
      if (take(/^\[$/)) {
        while (!take(/^\]$/)) index += need(/^[\w.+-]/);
        step = this.#stepOf(index, start) ?? fail();
      } else if (take(/^\.$/)) {
        step = need(/^(length|size|val)$/) === "val" ? "each" : "length";
        if (take(/^\($/)) need(/^\)$/);
      } else return start;
      return path(start.map((one) => (isRef(one) && below(one, step, index || "i")) || fail()));
    };

    try {
      const whole = sum();
      return tokens.length === 0 ? whole : undefined;
    } catch (error) {
      if (!(error instanceof NoTerm)) throw error;
    }
  }

  /** The parts that a term stands for, if that is all that it does. */
  parts(text: string): Part[] | undefined {
    const found = this.term(text);
    return found?.every(isRef) ? found.map(({ part }) => part) : undefined;
  }

  /** What `[index]` picks from a list. */
  #stepOf(index: string, [list]: Expression[]): Step | undefined {
    if (/^\d$/.test(index)) return Number(index);
    const [, name, offset] = index.match(/^([a-z][\w.]*)([+-]1)?$/i) ?? [];
    if (!name) return undefined;
    const [size] = /^[ijk]$/.test(name) ? [] : this.parts(name) ?? [];
    if (!size) return "each";
    // `a[n - 1]` is the last item if n is the length. No other item that a size picks can be declared.
    const length = isRef(list) ? list.part.at("length") : undefined;
    const isLast = offset === "-1" &&
      String(size.values.map(([n]) => n)) === String(length?.values);
    return isLast ? -1 : undefined;
  }

  /** The arguments that a name is a slip for: `mat` for `matrix`, `items` for `items1` and `items2`. */
  #resembling(name: string): Expression[] | undefined {
    const small = name.toLowerCase();
    const found = this.args.filter(({ name: own }) =>
      own.toLowerCase() === small ||
      (Math.min(own.length, name.length) >= 3 &&
        (own.startsWith(name) || name.startsWith(own)))
    );
    return found.length > 0 && name.length > 1 ? found.map(refTo) : undefined;
  }

  /** Subscripts are flattened too, and not always the same: `u`, `ui` and `uj` are one name. */
  #named(name: string): Expression[] | undefined {
    const stem = name.replace(/_?[ij]$/, "");
    const singular = `${stem.replace(/s$/, "")}i`;
    const own = [name, ...stem ? [`${stem}i`, `${stem}j`, `${stem}_i`, stem, singular] : []]
      .map((spelling) => this.#meanings.get(spelling)).find(Boolean);
    // The i of `numsi` was a subscript, so it is an item.
    const isItem = name !== stem && own === this.#meanings.get(stem);
    if (own) {
      return own.map((one) =>
        !isRef(one) ? one : isItem && one.part.isList ? below(one, "each", "i")! : { ...one }
      );
    }
    if (/^[ij]$/.test(name)) return [name];
    // `n2` was n², and `nm` was nᵐ.
    const [, base, raised] = name.match(/^([a-z])([23a-z])$/) ?? [];
    const exponent = Number(raised) || this.#meanings.get(raised)?.[0];
    return exponent
      ? this.#meanings.get(base)?.map((one) => operation("**", one, exponent))
      : undefined;
  }
}

function below({ part, indices }: Ref, step: Step, index: string): Ref | undefined {
  // The length of the first row is the length of every row.
  const rows = step === "length" && part.step === 0 && !part.parent!.isRepeated
    ? part.parent!.at("each")!.at("length")
    : undefined;
  if (rows?.isSteady) {
    rows.isUniform = true;
    return refTo(rows);
  }
  // `weight[i]` may stand for the column `weighti`.
  if (step === "each" && typeof part.step === "number" && !part.at(step) && indices.length === 1) {
    return { part, indices: [index] };
  }
  const next = part.at(step);
  return next && { part: next, indices: step === "each" ? [...indices, index] : indices };
}
