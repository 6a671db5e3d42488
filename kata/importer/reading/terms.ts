/** Reads the terms of a constraint, such as `nums[i].length` or `2 * 105`, in a statement's names. */
import { groupsIn, itemsIn } from "../brackets.ts";
import type { Arithmetic } from "../code.ts";
import { type Expression, isRef, operation, type Ref, refTo } from "../expression.ts";
import type { Part, Step } from "../parts.ts";

/** Longer than any real term. The cap keeps the recursion shallow. */
const LONGEST = 300;

/** An operand, a sign and an operand, with the loosest sign first. `2n` has no sign. */
const OPERATIONS = [
  /^(.*[\w)\]] ?)(?<!\de)([+-])(.+)$/,
  /^(.+)([*/%]| x )(.+)$/,
  /^()(-)(.+)$/,
  /^(\d+)()([a-df-z].*)$/i,
  /^(.+?)(\^)(.+)$/,
];
const CALL = /^(min|max|floor|ceil|abs|sum|) ?\((_+)\)$/;
/** The last step of a path. */
const INDEX = /^(.+)\[(_+)\]$/, MEMBER = /^(.+)\. ?(length|size|val)(?:\(\))?$/;

/** Round numbers that could also be 2 to some power, but seldom are. */
const PLAIN = [210, 225, 240, 250, 255, 256, 260];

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
  term(written: string, isUnlikely: boolean = false): Expression[] | undefined {
    const text = written.replace(/\|([^|]+)\|/g, "abs($1)").replaceAll("**", "^").trim();
    if (text.length > LONGEST) return undefined;
    const combined = (op: string, operands: string[]): Expression[] | undefined => {
      const all = operands.map((one) => this.term(one, isUnlikely));
      if (!all.every((one) => one !== undefined)) return undefined;
      return inStep(all, (...of) => operation(op as Arithmetic, ...of));
    };
    const [left, sign, right] = groupsIn(text, ...OPERATIONS);
    // "2n" may have been 2ⁿ.
    const op = { "": isUnlikely ? "**" : "*", x: "*", "^": "**" }[sign] ?? sign;
    if (right) return combined(op, [left || "0", right]);
    const [callee, list] = groupsIn(text, CALL);
    if (callee === "") return this.term(list, isUnlikely);
    if (callee === "sum") {
      const parts = this.parts(list);
      return parts?.some(({ call }) => call) ? undefined : parts?.map(({ sum }) => refTo(sum));
    }
    if (callee) return combined(callee, /^m/.test(callee) ? itemsIn(list) : [list]);
    if (/^\d+(\.\d+)?(e-?\d+)?$/.test(text)) return [this.#valueOf(text, isUnlikely)];
    return /^[A-Za-z_]\w*$/.test(text)
      ? this.#named(text) ?? this.#resembling(text)
      : this.#path(text);
  }

  /** The parts that a term stands for, if that is all that it does. A sum can only be compared. */
  parts(text: string): Part[] | undefined {
    const parts = this.term(text)?.map((one) => isRef(one) ? one.part : undefined);
    return parts?.every((part): part is Part => !!part && !part.summed) ? parts : undefined;
  }

  /** A browser copies 10⁴ as 104, and 2³¹ as 231. */
  #valueOf(digits: string, isUnlikely: boolean): number {
    const [, base, exponent] = digits.match(/^(10|2)([2-9]|[1-5]\d|6[0-4])$/)?.map(Number) ?? [];
    const isPower = base === 10 ? exponent <= 18 : exponent >= 10 && !PLAIN.includes(+digits);
    return base && (isPower && !this.hasCarets) !== isUnlikely ? base ** exponent : Number(digits);
  }

  /** A term that ends with an index, `.length` or `.val`. */
  #path(text: string): Expression[] | undefined {
    const [owner = "", last] = groupsIn(text, INDEX, MEMBER), lists = last && this.term(owner);
    if (!lists || !lists.every(isRef)) return undefined;
    const index = text.endsWith("]") ? last.replaceAll(" ", "") : undefined;
    const step = index ? this.#stepOf(index, lists[0].part) : last === "val" ? "each" : "length";
    const found = lists.map((list) => step === undefined ? step : below(list, step, index ?? "i"));
    return found.every((one) => one !== undefined) ? found : undefined;
  }

  /** What `[index]` picks from a list. */
  #stepOf(index: string, list: Part): Step | undefined {
    if (/^\d$/.test(index)) return Number(index);
    const [, name, offset] = index.match(/^([a-z][\w.]*)([+-]1)?$/i) ?? [];
    if (!name) return undefined;
    const [size] = /^[ijk]$/.test(name) ? [] : this.parts(name) ?? [];
    if (!size) return "each";
    // `a[n - 1]` is the last item if n is the length. No other item that a size picks can be declared.
    const isLength = String(size.values.map(([n]) => n)) === String(list.at("length")?.values);
    return offset === "-1" && isLength ? -1 : undefined;
  }

  /** The arguments that a name is a slip for: `mat` for `matrix`, `items` for `items1` and `items2`. */
  #resembling(name: string): Expression[] | undefined {
    const small = name.toLowerCase();
    const found = this.args.filter(({ name: own }) =>
      own.toLowerCase() === small ||
      (Math.min(own.length, name.length) >= 3 && (own.startsWith(name) || name.startsWith(own)))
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
    if (isItem && own?.every((one) => isRef(one) && one.part.isList)) {
      return this.term(`${stem}[i]`);
    }
    if (own) return own.map((one) => isRef(one) ? { ...one } : one);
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
