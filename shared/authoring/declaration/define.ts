/** From a declaration to all that the tool asks of a problem. */
import type { Method, Signature } from "../call.ts";
import type { Input, Problem, Time } from "../contract.ts";
import { InputError } from "../text/input_error.ts";
import { LiteralReader } from "../text/literal_reader.ts";
import { count } from "../text/text.ts";
import { asOutput, type Output, type Typed, VOID } from "./output.ts";
import { isStructure, type Shape } from "./shape.ts";
import { typeOf, type ValueType, withJavaLists } from "./value_type.ts";
import { Declaration, type Terms } from "./declaration.ts";
import type { Flaw, Node, ValueOf } from "./node.ts";
import { checkReferences, strayTreeNode, withTreeNodes } from "./node_references.ts";
import { starterOf } from "./starter.ts";

export type Fields = Record<string, Node>;
export type Values<F> = { [Name in keyof F]: ValueOf<F[Name]> };

export interface Heading<Named = never>
  extends Pick<Problem, "id" | "title" | "entry" | "moduleLimitMs"> {
  /** The comment above it, in a new attempt. */
  doc?: string;
  /** A solution whose time clearly grows faster than this is `too-slow`. */
  time?: Time<Named>;
  /**
   * What the site gives as `List<…>` in Java: names of arguments, and "return". For the methods of a
   * class, write "method.argument" and "method.return".
   */
  javaLists?: string[];
}

export interface Definition<F extends Fields, T, Args extends Input>
  extends Heading<Values<F>>, Terms<Values<F>> {
  /** The arguments, in order. */
  input: F;
  output: Typed<T>;
  /** Where several answers are right: why this one is not, or nothing. It has the right type. */
  check?(input: Values<F>, expected: T, actual: T): string | undefined;
  /** The original judge's format, in place of LeetCode's. */
  text?: Pick<Problem<Args>, "parse" | "format" | "files">;
}

export interface Declared<Named, Args extends Input = Input> extends Problem<Args> {
  declaration: Declaration;
  /** An input from its named parts, for a hand-written family. */
  args(named: Named): Args;
}

/** What the site's examples call the one argument of a graph problem, and of an encoder. */
const STAND_IN_NAMES = ["adjList", "dummy_input"];

/** Reading a longer text could use up the memory. A million large numbers fit in it. */
const LONGEST_TEXT = 20_000_000;

/** One literal for each name, as LeetCode writes them. `judge` says what is wrong with them. */
export function readLiterals(
  text: string,
  names: string[],
  { reals }: Node,
  shapes: Shape[],
  judge: (values: unknown[]) => Flaw | undefined,
): unknown[] {
  const bare = JSON.stringify(shapes) === '[{"list":"number"}]';
  if (text.length > LONGEST_TEXT) {
    throw new InputError(text, 0, `more than ${count(LONGEST_TEXT, "character")}`, "fewer");
  }
  const reader = new LiteralReader(text);
  const values = names.map((name, i) => {
    reader.argument(name, ...names.length === 1 ? STAND_IN_NAMES : []);
    return reader.value({ shape: shapes[i], reals, bare });
  });
  reader.end();
  const flaw = judge(values);
  if (flaw) throw reader.errorAt(flaw.path, flaw.found, flaw.wanted);
  return values;
}

/** The shapes, names and types of a function. `prefix` comes before its names in `javaLists`. */
export function methodOf(
  input: Fields,
  output: Typed,
  { javaLists = [] }: Heading,
  prefix: string = "",
): Method {
  const typed = (name: string, part: Typed): ValueType =>
    javaLists.includes(prefix + name) ? withJavaLists(typeOf(part)) : typeOf(part);
  const names = Object.keys(input);
  return {
    params: names.map((name) => input[name].shape),
    result: output.shape,
    names,
    types: {
      params: names.map((name) => typed(name, input[name])),
      result: typed("return", output),
    },
  };
}

/** The members that functions and classes have in common. */
export function declared<Named, Args extends Input>(
  { id, title, entry, time, moduleLimitMs }: Heading<Named>,
  declaration: Declaration,
  own: Pick<Declared<Named, Args>, "signature" | "output" | "parse">,
): Declared<Named, Args> {
  const limits = declaration.limits();
  return {
    id,
    title,
    entry,
    time: time && { ...time, steps: (args) => time.steps(declaration.named(args) as Named) },
    moduleLimitMs,
    starter: starterOf(own.signature),
    limits,
    format: (args) => args.map((value) => `${JSON.stringify(value)}\n`).join(""),
    breach(args): string | undefined {
      const broken = declaration.breach(args);
      // A limit, where one is passed, says it more plainly.
      for (const { name, min, max, measure } of broken ? limits : []) {
        const found = measure(args).find((value) => value < min || value > max);
        if (found !== undefined) {
          return `${name} is ${found}, where the statement allows ${min} to ${max}`;
        }
      }
      return broken;
    },
    declaration,
    args: (named) => declaration.args(named as Values<Fields>) as Args,
    ...own,
  };
}

/** The declared output, with the type of the argument that `inPlace` or `copyOf` names. */
function outputOf(declared: Typed, input: Fields): Output {
  const output = asOutput(declared), { changes, copies } = output;
  if (changes !== undefined) {
    if (changes in input) return { ...output, shape: input[changes].shape };
    throw new RangeError(`inPlace names ${changes}, which is no argument`);
  }
  if (copies === undefined) return output;
  if (isStructure(input[copies]?.shape)) return { ...asOutput(input[copies]), copies };
  throw new RangeError(`copyOf names ${copies}, which is no argument that is made of nodes`);
}

/** A problem whose solution is a function. */
export function defineProblem<F extends Fields, T, Args extends Input = Input>(
  definition: Definition<F, T, Args>,
): Declared<Values<F>, Args> {
  const { input, entry, doc, check, text } = definition;
  const names = Object.keys(input), params = names.map((name) => input[name].shape);
  const declaration = new Declaration(input, withTreeNodes(definition as Terms, names, params));
  const output = outputOf(definition.output, input), { changes, copies } = output;
  checkReferences(params, output.shape);
  const signature: Signature = {
    entry,
    ...methodOf(input, changes === undefined ? output : VOID, definition),
    changes: changes === undefined ? undefined : names.indexOf(changes),
    doc,
    ...(copies !== undefined && { copies: true }),
  };
  const checked: Output = {
    ...output,
    lenient: true,
    check: (args, expected, actual) =>
      check!(declaration.named(args) as Values<F>, expected as T, actual as T),
  };
  const flawOf = (args: Input): Flaw | undefined =>
    declaration.flaw(args, true) ?? strayTreeNode(params, args);
  return declared(definition, declaration, {
    signature,
    output: check ? checked : output,
    parse: (text) => readLiterals(text, names, declaration.root, params, flawOf) as Args,
    ...text,
  });
}

/** Two functions: `entry` writes the one argument as text, and `decoder` must read it back. */
export function defineCodec<F extends Fields>(
  definition: Omit<Definition<F, unknown, Input>, "output" | "check"> & { decoder: string },
): Declared<Values<F>> {
  const { input, decoder, javaLists = [] } = definition, names = Object.keys(input);
  if (names.length !== 1) throw new RangeError("An encoder takes exactly one argument");
  const problem = defineProblem({
    ...definition,
    output: input[names[0]],
    javaLists: javaLists.length > 0 ? [names[0], "return"] : [],
  });
  const signature = { ...problem.signature, decoder };
  return { ...problem, signature, starter: starterOf(signature) };
}
