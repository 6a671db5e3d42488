/** Problems whose solution is a class, driven by a sequence of calls. */
import { callText, type Signature } from "../call.ts";
import { asOutput, checkValue, type Output, type Typed, VOID } from "./output.ts";
import { mapRecord } from "../lists.ts";
import { count } from "../text/text.ts";
import { Declaration, type Terms, type View } from "./declaration.ts";
import {
  type Declared,
  declared,
  type Fields,
  type Heading,
  methodOf,
  readLiterals,
  type Values,
} from "./define.ts";
import { type Length, list } from "./lists.ts";
import { type Flaw, flawIn, limitsWithin, type Node } from "./node.ts";
import { tuple } from "./tuples.ts";

/** A method with no `output` returns nothing. */
type Methods = Record<string, { input: Fields; output?: Typed }>;

export type MethodCall = [name: string, args: unknown[]];
export type Calls = [names: string[], args: unknown[][]];
type Named<F> = Values<F> & { calls: MethodCall[] };

export interface ClassDefinition<F extends Fields> extends Heading<Named<F>>, Terms<Named<F>> {
  /** The constructor's arguments, in order. */
  input: F;
  /** How many calls follow the constructor. */
  calls: Length;
  methods: Methods;
}

/** One call of any of the methods. */
function methodCall(methods: Methods): Node<MethodCall> {
  const names = Object.keys(methods);
  const params = new Map(names.map((name) => [name, tuple(...Object.values(methods[name].input))]));
  return {
    shape: "void",
    reals: [...params.values()].some(({ reals }) => reals),
    make(draw): MethodCall {
      const name = names[draw.number(params, 0, names.length - 1)];
      return [name, params.get(name)!.make(draw)];
    },
    flaw(call, scope) {
      const [name, args] = call as MethodCall;
      if (!params.has(name)) return flawIn(name, `one of the methods ${names.join(", ")}`);
      const flaw = params.get(name)!.flaw(args, scope);
      return flaw && { ...flaw, path: [] };
    },
    fit: ([name, args], draw) => [name, params.get(name)!.fit(args, draw)],
    shrink: ([name, args]) =>
      Iterator.from(params.get(name)!.shrink(args)).map((simpler) => [name, simpler]),
    limits: () =>
      names.flatMap((name) =>
        Object.entries(methods[name].input).flatMap(([param, part], i) =>
          limitsWithin<MethodCall>(
            part,
            `${param} of ${name}`,
            ([called, args]) => called === name ? [args[i]] : [],
          )
        )
      ),
  };
}

function viewOf(entry: string): View {
  return {
    toArgs(parts): Calls {
      const calls = [[entry, parts.slice(0, -1)], ...parts.at(-1) as []] as MethodCall[];
      return [calls.map((call) => call[0]), calls.map((call) => call[1])];
    },
    toParts(input): unknown[] {
      const [names, args] = input as Calls;
      return [...args[0], names.slice(1).map((name, i) => [name, args[i + 1]])];
    },
  };
}

/** A flaw's path here counts within the two lists, as they are written. */
function flawInCalls(entry: string, declaration: Declaration, input: unknown[]): Flaw | undefined {
  const [names, args] = input, arity = declaration.names.length - 1;
  if (!Array.isArray(names) || names[0] !== entry) {
    return { ...flawIn(names, `a list of calls that starts with "${entry}"`), path: [0] };
  }
  if (!Array.isArray(args) || args.length !== names.length || args[0]?.length !== arity) {
    const wanted = `${count(names.length, "list")} of arguments, the first with ${arity}`;
    return { ...flawIn(args, wanted), path: [1] };
  }
  const flaw = declaration.flaw(input, true), [part, call] = flaw?.path ?? [];
  if (!flaw || (part === arity && call === undefined)) return flaw && { ...flaw, path: [0] };
  const list = flaw.wanted.startsWith("one of the methods") ? 0 : 1;
  const wanted = flaw.wanted.replace(/calls\[\d+]$/, `call ${call + 1}`);
  return { ...flaw, wanted, path: [list, part === arity ? call + 1 : 0] };
}

function resultsOf(outputs: Record<string, Output>): Output {
  return {
    shape: { list: "void" },
    lenient: Object.values(outputs).some(({ lenient }) => lenient),
    check(input, expected, actual): string | undefined {
      const [names, args] = input as Calls, [wanted, given] = [expected, actual] as unknown[][];
      if (given.length !== names.length) {
        return `Expected ${count(names.length, "result")}, one a call, but got ${given.length}`;
      }
      for (let call = 1; call < names.length; call++) {
        if (wanted[call] === given[call]) continue;
        const reason = checkValue(outputs[names[call]], args[call], wanted[call], given[call]);
        if (reason) return `Call ${call}, ${callText(input, call)}: ${reason}`;
      }
    },
  };
}

export function defineClass<F extends Fields>(
  definition: ClassDefinition<F>,
): Declared<Named<F>, Calls> {
  const { entry, input, methods, doc } = definition;
  const declaration = new Declaration(
    { ...input, calls: list(methodCall(methods), definition.calls) },
    definition as unknown as Terms,
    viewOf(entry),
  );
  const signature: Signature = {
    entry,
    ...methodOf(input, VOID, definition),
    methods: mapRecord(
      methods,
      ({ input, output = VOID }, name) => methodOf(input, output, definition, `${name}.`),
    ),
    doc,
  };
  const { root } = declaration;
  const flawOf = (values: unknown[]): Flaw | undefined => flawInCalls(entry, declaration, values);
  return declared(definition, declaration, {
    signature,
    output: resultsOf(mapRecord(methods, ({ output = VOID }) => asOutput(output))),
    parse: (text) =>
      readLiterals(text, ["calls", "arguments"], root, [{ list: "string" }], flawOf) as Calls,
  });
}
