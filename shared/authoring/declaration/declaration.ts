/** A whole declared input: its named parts, and the promise that ties them together. */
import { cuts, mapLeaves, mapNumbers } from "../lists.ts";
import type { Random } from "../random.ts";
import {
  clamp,
  Draw,
  type Flaw,
  type Limit,
  limitsWithin,
  type Node,
  Scope,
  type Size,
} from "./node.ts";
import type { Input } from "./signature.ts";
import { tuple } from "./tuples.ts";

type Named = Record<string, unknown>;

export interface Terms<Values = Named> {
  /** A promise of the statement, which every input keeps. */
  where?(input: Values): boolean;
  /** That promise in words, for messages: "exactly one pair adds up to the target". */
  promise?: string;
  /** Turns an input that fails `where` into one that passes. Needed if few pass by chance. */
  repair?(input: Values, random: Random): Values;
}

/** How the parts make a solution's arguments, where they are not simply the same. */
export interface View {
  toArgs(parts: unknown[]): Input;
  toParts(args: Input): unknown[];
}

/** How many bytes of invalid inputs shrinking may look at in a row. */
const MOST_WASTED_BYTES = 10_000_000;

const SAME: View = { toArgs: (parts) => parts, toParts: (args) => args };

/** The same change to every number or every word, which keeps what is equal equal. */
function* renamings(parts: unknown[]): Iterable<unknown[]> {
  const leaves = [...new Set(parts.flat(4))];
  const numbers = leaves.filter((leaf) => typeof leaf === "number").sort((a, b) => a - b);
  const ranks = new Map(numbers.map((number, rank) => [number, rank]));
  if (numbers.length > 0) {
    for (const first of [0, 1]) yield mapNumbers(parts, (number) => ranks.get(number)! + first);
    for (const by of [1000, 10, 2]) {
      yield mapNumbers(parts, (number) => Math.trunc(number / by) + 0);
    }
  }
  for (const old of numbers.length <= 12 ? numbers : []) {
    for (const simpler of [0, 1, 2, 3, Math.trunc(old / 2) + 0]) {
      yield mapNumbers(parts, (number) => number === old ? simpler : number);
    }
  }
  const letters = [...new Set(leaves.filter((leaf) => typeof leaf === "string").join(""))];
  for (const old of letters.length <= 30 ? letters : []) {
    for (const simpler of ["", "a", "b", "c"]) {
      yield mapLeaves(
        parts,
        (leaf) => typeof leaf === "string" ? leaf.replaceAll(old, simpler) : leaf,
      );
    }
  }
}

export class Declaration {
  readonly names: string[];
  readonly root: Node<unknown[]>;
  /** The limits on how long something is. */
  readonly lengths: Limit<Input>[];

  constructor(
    readonly fields: Record<string, Node>,
    readonly terms: Terms,
    readonly view: View = SAME,
  ) {
    this.names = Object.keys(fields);
    this.root = tuple(...Object.values(fields));
    this.lengths = this.limits().filter(({ name }) => /(\.length|node count)$/.test(name));
  }

  named(args: Input): Named {
    return this.#named(this.view.toParts(args));
  }

  args(named: Named): Input {
    return this.view.toArgs(this.names.map((name) => named[name]));
  }

  /** The first part that breaks its own declaration. `wanted` then names the part. */
  flaw(args: Input, lenient: boolean = false): Flaw | undefined {
    const flaw = this.#flaw(this.view.toParts(args), lenient);
    if (!flaw?.path.length) return flaw;
    const [part, ...indices] = flaw.path;
    const place = this.names[part] + indices.map((index) => `[${index}]`).join("");
    return { ...flaw, wanted: `${flaw.wanted} for ${place}` };
  }

  /** Says how an input breaks the declaration or its promise, or nothing if it keeps both. */
  breach(args: Input): string | undefined {
    const flaw = this.flaw(args), { where, promise } = this.terms;
    if (flaw) return `found ${flaw.found}, wanted ${flaw.wanted}`;
    if (where?.(this.named(args)) ?? true) return undefined;
    return `it breaks the promise ${promise ? `that ${promise}` : "of the statement"}`;
  }

  limits(): Limit<Input>[] {
    return this.names.flatMap((name, i) =>
      limitsWithin(this.fields[name], name, (args: Input) => [this.view.toParts(args)[i]])
    );
  }

  /** A valid input, or nothing if this draw makes none. */
  make(draw: Draw, random?: Random): Input | undefined {
    return this.#settled(this.root.make(draw), random);
  }

  /** The nearest valid input to these parts, which may be past their limits, or nothing. */
  fitted(parts: unknown[], random: Random, cut?: Draw["cut"]): Input | undefined {
    const draw = Object.assign(new Draw(), { cut });
    this.root.bind!(parts, draw);
    for (const [size, old] of draw.sizes) {
      draw.sizes.set(size, clamp(size === cut?.size ? old - cut.count : old, size.min, size.max));
    }
    for (const [size, value] of draw.sizes) {
      draw.sizes.set(size, clamp(value, draw.low(size.least), draw.high(size.most)));
    }
    return this.#settled(this.root.fit(parts, draw), random);
  }

  /** Valid inputs that may be simpler than this one, boldest first. */
  *shrink(args: Input, random: () => Random): Iterable<Input> {
    const parts = this.view.toParts(args), scope = new Scope();
    this.root.bind!(parts, scope);
    // Lowering a graph's node count renumbers its nodes and mostly loses the fault, so it is tried last.
    const fields = Object.values(this.fields);
    const isCount = (size: Size): boolean =>
      fields.includes(size) && fields.every(({ cells }) => !cells || Array.isArray(cells.length));
    yield* this.#cut(parts, [...scope.sizes].filter(([size]) => !isCount(size)), random);
    // The caller can stop only at a valid input, so a long search for the next one is given up.
    const mostWasted = MOST_WASTED_BYTES / JSON.stringify(parts).length;
    const lessOne = mapNumbers(parts, (number) => number > 1 ? number - 1 : number);
    let wasted = 0;
    for (const source of [renamings(parts), this.root.shrink(parts), [lessOne]]) {
      for (const candidate of source) {
        const simpler = this.#settled(candidate, this.terms.repair && random());
        if (simpler) yield simpler;
        wasted = simpler ? 0 : wasted + 1;
        if (wasted > mostWasted) break;
      }
    }
    yield* this.#cut(parts, [...scope.sizes].filter(([size]) => isCount(size)), random);
  }

  /** Valid inputs with a stretch cut from every list of one of these sizes. */
  *#cut(parts: unknown[], sizes: [Size, number][], random: () => Random): Iterable<Input> {
    // The sizes take turns, so that both sides of a grid are halved before either is trimmed.
    const queue = sizes.map(([size, old]) => ({ size, old, stretches: cuts(old) }));
    for (const turn of queue) {
      const { size, old, stretches } = turn, [from, to] = stretches.next().value ?? [];
      if (from === undefined) continue;
      // A size such as 1e9 is no length, and has too many places to cut at.
      if (old <= 1e6) queue.push(turn);
      if (old - (to - from) < size.min) continue;
      const smaller = this.fitted(parts, random(), { size, from, count: to - from });
      if (smaller) yield smaller;
    }
  }

  #named(parts: unknown[]): Named {
    return Object.fromEntries(this.names.map((name, i) => [name, parts[i]]));
  }

  #flaw(parts: unknown[], lenient: boolean = false): Flaw | undefined {
    const scope = new Scope(lenient);
    this.root.bind!(parts, scope);
    return this.root.flaw(parts, scope);
  }

  /** The arguments, if the parts are valid or can be repaired. */
  #settled(parts: unknown[], random: Random | undefined): Input | undefined {
    const { where, repair } = this.terms;
    if (this.#flaw(parts)) return undefined;
    if (!where || where(this.#named(parts))) return this.view.toArgs(parts);
    if (!repair || !random) return undefined;
    const repaired = repair(this.#named(parts), random);
    return this.#settled(this.names.map((name) => repaired[name]), undefined);
  }
}
