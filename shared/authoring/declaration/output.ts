/** What counts as a right answer. Nothing else compares answers. */
import type { Input } from "./signature.ts";
import { InputError } from "../text/input_error.ts";
import { LiteralReader } from "../text/literal_reader.ts";
import { Flattener, Misfit, type Shape, typeName } from "./shape.ts";
import { count, oneLine } from "../text/text.ts";
import { typeOf, type ValueType, withDoubles } from "./value_type.ts";

/** Stands for the right answer where nobody knows it. Any answer agrees with it. */
export const UNKNOWN = "(unknown)";

/** Anything that gives the type of an answer, such as `list(int())`. */
export interface Typed<T = unknown> {
  readonly shape: Shape;
  /** Where the shape does not say it all. Read it through `typeOf`. */
  readonly type?: ValueType;
  /** Only for inferring types. */
  readonly example?: T;
}

export const VOID: Typed<never> = { shape: "void" };

export interface Output<T = unknown> extends Typed<T> {
  /** The name of the argument that holds the answer. */
  readonly changes?: string;
  /** The name of the argument that the answer is a deep copy of. */
  readonly copies?: string;
  /** Whether an answer that differs from the reference's can be right. */
  readonly lenient: boolean;
  /** Several answers are right, and `check` knows only the expected one. */
  readonly hasUnknownAnswers?: boolean;
  /** False for an answer that the statement rules out, such as one past 32 bits. Its input is then invalid. */
  isPromised?(answer: T): boolean;
  /** Why `actual` is wrong, or nothing. Both are plain values, and `actual` has the right shape. */
  check(args: Input, expected: T, actual: T): string | undefined;
}

const shown = (value: unknown): string => oneLine(JSON.stringify(value) ?? "nothing", 60);

/** Why a value that is no list is not the expected one, or nothing. It completes "Expected 5". */
type Comparison = (expected: unknown, actual: unknown) => string | undefined;

const unequal: Comparison = (_, actual) => ` but got ${shown(actual)}`;

/** Where two values first differ. */
function difference(
  expected: unknown,
  actual: unknown,
  compare: Comparison = unequal,
  path: string = "",
): string | undefined {
  if (!Array.isArray(expected) || !Array.isArray(actual)) {
    const reason = expected === actual ? undefined : compare(expected, actual);
    return reason && `${path ? `At ${path}, expected` : "Expected"} ${shown(expected)}${reason}`;
  }
  const shared = Math.min(expected.length, actual.length);
  for (let i = 0; i < shared; i++) {
    if (expected[i] === actual[i]) continue;
    const found = difference(expected[i], actual[i], compare, `${path}[${i}]`);
    if (found) return found;
  }
  if (expected.length === actual.length) return undefined;
  return `${difference(expected[shared], actual[shared], unequal, `${path}[${shared}]`)}: ` +
    `${count(actual.length, "item")} in place of ${expected.length}`;
}

/** A graph, in which the order of a node's neighbours does not matter. */
const sortedRows = (rows: unknown): number[][] =>
  (rows as number[][]).map((row) => row.toSorted((a, b) => a - b));

/** A bare node as an output asks for the same value as the reference's. */
export function asOutput<T>(node: Typed<T>): Output<T> {
  if ("check" in node) return node as Output<T>;
  const { shape, type } = node, isGraph = shape === "graph";
  const check: Output["check"] = (_, wanted, given) =>
    isGraph ? difference(sortedRows(wanted), sortedRows(given)) : difference(wanted, given);
  return { shape, type, lenient: isGraph, check };
}

/** Each number may be off by `amount` or, unless it is "absolute", by that share of its size. */
export function within<T = number>(amount: number, type?: Typed<T>, mode?: "absolute"): Output<T> {
  const tooFar: Comparison = (expected, actual) => {
    if (typeof expected !== "number" || typeof actual !== "number") {
      return unequal(expected, actual);
    }
    const most = amount * (mode === "absolute" ? 1 : Math.max(1, Math.abs(expected)));
    return Math.abs(expected - actual) <= most
      ? undefined
      : `, within ${amount}, but got ${actual}`;
  };
  return {
    shape: type?.shape ?? "number",
    type: type ? withDoubles(typeOf(type)) : "double",
    lenient: true,
    check: (_, expected, actual) => difference(expected, actual, tooFar),
  };
}

/** A list in any order. At `depth` 2, each of its items may be in any order too. */
export function unordered<T>({ shape, type }: Typed<T[]>, depth: number = 1): Output<T[]> {
  function key(item: unknown, levels: number): string {
    if (levels <= 0 || !Array.isArray(item)) return JSON.stringify(item);
    // An answer may have thousands of short lists, and numbers sort far quicker than their texts.
    if (item.every(Number.isFinite)) return JSON.stringify(item.toSorted((a, b) => a - b));
    return `[${item.map((part) => key(part, levels - 1)).sort()}]`;
  }
  return {
    shape,
    type,
    lenient: true,
    check(_, expected, actual): string | undefined {
      const wanted = new Map<string, number>(), keys = expected.map((item) => key(item, depth - 1));
      for (const name of keys) wanted.set(name, (wanted.get(name) ?? 0) + 1);
      for (const [i, item] of actual.entries()) {
        const name = key(item, depth - 1), left = wanted.get(name);
        if (!left) {
          return `At [${i}], ${shown(item)} ${left === 0 ? "comes too often" : "does not belong"}`;
        }
        wanted.set(name, left - 1);
      }
      const lacking = keys.findIndex((name) => wanted.get(name)! > 0);
      return lacking < 0 ? undefined : `${shown(expected[lacking])} is missing`;
    },
  };
}

/** The solution returns nothing, and changes this argument. `as` says how to compare it. */
export function inPlace<T = unknown>(argument: string, as: Typed<T> = VOID): Output<T> {
  return { ...asOutput(as), changes: argument };
}

/** A deep copy of this argument: the same values in new nodes, with the argument left as it was. */
export function copyOf<T = unknown>(argument: string): Output<T> {
  return { ...asOutput<T>(VOID), copies: argument };
}

/** The same values, under the type that the site states. Not for a `size`, which must stay itself. */
export function typed<N extends Typed>(node: N, type: ValueType): N {
  return { ...node, type };
}

/** Checks one value that was read from text. */
export function checkValue(
  output: Output,
  args: Input,
  expected: unknown,
  actual: unknown,
): string | undefined {
  try {
    if (output.shape !== "void") new Flattener(false).plain(output.shape, actual);
  } catch (error) {
    if (error instanceof Misfit) return `Got ${error.message}`;
    throw error;
  }
  return output.check(args, expected, actual);
}

function valueIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A problem, as far as its answers go. */
type Judged = { output: Output };

/** Whether a text from `answerOf` is an answer, and not a complaint about what came in its place. */
export function isAnswer({ output }: Judged, text: string): boolean {
  return output.shape === "text" ? !text.endsWith("(not a string)") : valueIn(text) !== undefined;
}

/**
 * Compares two answers, each as `answerOf` or `tidyAnswer` writes it. Returns nothing for a right
 * one. For a wrong one it returns the reason, which is "" where the two texts say it all.
 */
export function mismatch(
  { output }: Judged,
  args: Input,
  expected: string,
  actual: string,
): string | undefined {
  if (expected === actual || expected === UNKNOWN) return undefined;
  if (output.shape === "text") return output.check(args, expected, actual);
  const isScalar = ["number", "boolean", "string"].includes(typeName(output.shape));
  const [wanted, given] = [expected, actual].map(valueIn);
  if (wanted === undefined || given === undefined) return "";
  const reason = checkValue(output, args, wanted, given);
  return reason && isScalar && !output.lenient ? "" : reason;
}

/** An answer as a program printed it or a person typed it, in the form that `answerOf` writes. */
export function tidyAnswer({ output: { shape } }: Judged, text: string): string {
  const bare = text.trim().replaceAll("\r\n", "\n");
  if (shape === "text" || bare === UNKNOWN) return bare;
  const cycle = shape === "list-node" &&
    bare.match(/^(?:tail connects to node index (\d+)|no cycle|null)$/i);
  if (cycle) return cycle[1] ?? "-1";
  try {
    const reader = new LiteralReader(bare);
    const value = reader.value({
      reals: true,
      bare: typeof shape === "object" || shape === "linked",
    });
    reader.end();
    if (shape !== "string" || typeof value === "string") return JSON.stringify(value);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return shape === "string" ? JSON.stringify(bare) : bare;
}
