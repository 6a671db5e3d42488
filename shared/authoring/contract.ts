/** What a problem folder gives the tool. `docs/authoring.md` shows how the parts fit. */
import type { Limit } from "./declaration/node.ts";
import type { Input, Signature } from "./declaration/signature.ts";
import type { Output } from "./declaration/output.ts";
import type { Random } from "./random.ts";
import type { Declaration } from "./declaration/declaration.ts";

export type { Input };

export type Verdict =
  | "accepted"
  | "wrong-answer"
  | "too-slow"
  | "time-limit"
  | "memory-limit"
  | "output-limit"
  | "runtime-error"
  | "compile-error";

/** The running time that an interviewer would accept. */
export interface Time<Values> {
  /** As the statement gives it, such as "O(n log n)". */
  accepted: string;
  /** A better time, which is offered as a follow-up. */
  followUp?: string;
  /** `accepted` as a function of one input. Constants do not matter. */
  steps(input: Values): number;
}

/** The export `problem` of `problem.ts`. `defineProblem` in `schema.ts` makes one. */
export interface Problem<Args extends Input = Input> {
  /** The folder's name. */
  id: string;
  title: string;
  /** The name of the function or class that a solution exports. */
  entry: string;
  /** The source of a new attempt. It must fail. */
  starter: string;
  limits: Limit<Args>[];
  /** The files that the original judge uses in place of standard input and output. */
  files?: { input: string; output: string };
  /** Reads an input up to the cap, which may be past `limits`. Throws `InputError`. */
  parse(text: string): Args;
  /** Writes an input in the original judge's format. */
  format(args: Args): string;
  /** Says how an input leaves the statement's limits or promises, or nothing if it keeps them. */
  breach(args: Args): string | undefined;
  /** For one case, where they are not the judge's own 2000 ms and 256 MB. */
  timeLimitMs?: number;
  memoryLimitMb?: number;
  /** In place of `timeLimitMs` for a module, where that would fail plain JavaScript. */
  moduleLimitMs?: number;
  /** An imported problem has none. */
  time?: Time<Args>;
  /** How to call a solution. */
  signature: Signature;
  /** What counts as right. */
  output: Output;
  /** The input's shape and limits, from which inputs can be made. A text problem has none. */
  declaration?: Declaration;
}

/**
 * The export `generator` of `generate.ts`. A declared problem needs none, and `generatorFor` adds
 * to the one that it has. The same `random` must give the same input.
 */
export interface Generator<Args extends Input = Input> {
  /** Every tiny input, smallest first. */
  tiny(): Iterable<Args>;
  /** Kinds of random input. `size` runs from 0, the smallest, to 1, the limits. */
  families: Record<string, (random: Random, size: number) => Args>;
  /**
   * Kinds of random input near the limits, aimed at shortcuts that go wrong only there: a beam, a
   * cap on tries, a memo key that can collide. A plain run takes `rounds` of each.
   */
  traps?: { rounds: number; families: Record<string, (random: Random) => Args> };
  /** Inputs whose answers depend on the far end of a limit. */
  extremes: Record<string, (random: Random) => Args>;
  /** Inputs built to be slow, at any `n` up to the cap. */
  hard: Record<string, (random: Random, n: number) => Args>;
  /** What `n` counts, four rising values of it that end at the limit, and the parser's cap. */
  scale: { unit: string; sizes: [number, number, number, number]; cap: number };
  /** Valid inputs that are simpler than this one, boldest first. */
  shrink(args: Args): Iterable<Args>;
}

/** A replacement of text that stands exactly once in a solution. */
export type Edit = [from: string | RegExp, to: string];

/** The export `mistakes` of `spoilers/mistakes.ts`, by name: each is a right solution, spoilt. */
export type Mistakes = Record<string, {
  /** One line, shown to a learner whose wrong answers match. */
  lesson: string;
  /** "wrong-answer" unless it says otherwise. */
  verdict?: Exclude<Verdict, "accepted">;
  /** The solution, relative to the problem's folder. "solution.ts" unless it says otherwise. */
  of?: string;
  edits: Edit[];
}>;

/** An `.in` file and its `.out` file. */
export interface StoredCase {
  name: string;
  input: string;
  output: string;
}
