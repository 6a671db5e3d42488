/** What a solution is called and what it takes: from the starter, or else from the examples. */
import { isStructure, type Shape } from "@shared/authoring/declaration/shape.ts";
import { count, oneLine } from "@shared/authoring/text/text.ts";
import { UsageError } from "../system/errors.ts";
import type { Example } from "./examples.ts";
import { guessedParam, guessedResult, nodeShapeIn, shapeOfValues } from "./guesses.ts";
import { isWord, variable } from "./names.ts";
import { Part } from "./parts.ts";
import { cannotImport, requireStatable } from "./refusals.ts";
import { type Head, paramsIn, type Starter } from "./starter.ts";
import { type StatedType, statedType } from "./stated_type.ts";

export interface Callable {
  name: string;
  params: Part[];
  result: Shape;
  /** What the starter says of the result. */
  stated?: StatedType;
  /** What it returned in the examples. */
  answers: unknown[];
}

/** A function, an encoder, or a class with its constructor's parameters. */
export interface Interface extends Callable {
  methods?: Callable[];
  /** For a class: the calls after the constructor. */
  calls?: Part;
  decoder?: string;
  /** Whether the answer is a deep copy of the first argument. */
  copies?: boolean;
  hasSeveralAnswers?: boolean;
}

/** The shape of a stated type. Undefined where there is none, so that it must be guessed. */
function shapeOf(type: StatedType | undefined, seen: unknown[], prose: string): Shape | undefined {
  if (!type) return undefined;
  const shape = type.shape ?? nodeShapeIn(prose);
  if (!shape) {
    throw cannotImport("its Node is none of a graph, an n-ary tree or a list with random pointers");
  }
  return shape === "tree" && seen.some((one) => typeof one === "number") ? "tree-node" : shape;
}

/** What the examples show of a function or a method. */
interface Usage {
  /** The statement's own names for the arguments. */
  names: (string | undefined)[];
  /** The calls in each example. */
  runs: Pick<Example, "args" | "answer">[][];
  isMethod?: boolean;
}

function callableOf(head: Head, { names, runs, isMethod }: Usage, prose: string): Callable {
  const params: Part[] = [], answers = runs.flat().map(({ answer }) => answer);
  for (const [i, { name, type }] of head.params.entries()) {
    const values = runs.map((calls) => calls.map(({ args }) => args[i]));
    const own = variable(name, `arg${i + 1}`, params.map(({ name }) => name));
    const stated = statedType(type, head.hasExactTypes), seen = values.flat();
    const shape = shapeOf(stated, seen, prose) ?? guessedParam(own, seen, prose, params);
    const call = isMethod ? { method: head.name, position: i } : undefined;
    params.push(
      new Part(own, shape, values, { spellings: [names[i] ?? name, name], call, stated }),
    );
  }
  const stated = statedType(head.result, head.hasExactTypes);
  const result = shapeOf(stated, answers, prose) ??
    (isMethod || !params[0]
      ? shapeOfValues(answers, "void")
      : guessedResult(params, answers, prose));
  return { name: head.name, params, result, stated, answers };
}

function untyped(name: string, params: (string | undefined)[]): Head {
  return { name, params: params.map((name) => ({ name: name ?? "", type: "" })), result: "" };
}

/** Of the starter's functions, the one that takes these arguments. */
function headFor(names: (string | undefined)[], functions: Head[]): Head {
  const shared = ({ params }: Head): number =>
    params.filter(({ name }) => names.includes(name)).length;
  const [head] = functions.filter(({ params }) => params.length === names.length)
    .sort((a, b) => shared(b) - shared(a));
  if (head) return head;
  const [first] = functions;
  throw new UsageError(
    first
      ? `The starter's ${first.name} takes ${count(first.params.length, "argument")}, but the ` +
        `examples give ${names.length}. Is it this problem's starter?`
      : "The starter has no function in TypeScript, JavaScript, Python, C++ or Java.",
  );
}

function functionOf(examples: Example[], prose: string, name: string, heads?: Head[]): Interface {
  const { names } = examples[0], runs = examples.map((example) => [example]);
  const hasCycle = names.at(-1) === "pos" && /linked list/i.test(prose) && /\bcycle\b/i.test(prose);
  const passed = hasCycle ? names.slice(0, -1) : names;
  // The site's starters have other names than its examples for these two.
  const renamed = passed.map((one) =>
    one === "adjList" && nodeShapeIn(prose) ? "node" : one === "dummy_input" ? "strs" : one
  );
  const head = heads ? headFor(passed, heads) : untyped(variable(name, "solve", []), renamed);
  const own = callableOf(head, { names, runs }, prose);
  if (hasCycle) {
    const positions = examples.map(({ args }) => args.slice(-1));
    own.params.push(new Part("pos", "cycle-at", positions, { spellings: ["pos"] }));
    if (typeof own.answers[0] === "number") own.result = "list-node";
  }
  const copies = /\b(deep copy|cloned?)\b/i.test(prose) && own.params.some((one) => one.isNodes);
  if (copies && !(isStructure(own.result) && givesInputBack(examples))) {
    throw cannotImport("it is about a copy of a kind that cannot be judged");
  }
  return { ...own, copies };
}

function givesInputBack(examples: Example[]): boolean {
  return examples.every(({ args, answer }) => JSON.stringify(args) === JSON.stringify([answer]));
}

const PAIRS = [["serialize", "deserialize"], ["encode", "decode"]];

/** Nothing, unless the task is to write a value as text and read it back. */
function codecOf(examples: Example[], prose: string, heads?: Head[]): Interface | undefined {
  const told = PAIRS.find((pair) =>
    pair.every((name) => new RegExp(`\\b${name}`, "i").test(prose))
  );
  if (!told || !givesInputBack(examples)) return undefined;
  const headOf = (name: string): Head | undefined => heads?.find((head) => head.name === name);
  const [encoder, decoder] = heads ? PAIRS.find((pair) => pair.every(headOf)) ?? [] : told;
  if (!decoder) throw new UsageError(`The starter must have both ${told.join(" and ")}.`);
  const own = functionOf(examples, prose, encoder, heads && [headOf(encoder)!]);
  const isText = (own.stated?.shape ?? "string") === "string";
  if (!own.params[0].isList || !isText || /\bencode[^.]* (in)?to a binary tree/i.test(prose)) {
    throw cannotImport("only a pair that writes a list or a tree as a string can be judged");
  }
  return { ...own, result: own.params[0].declaredShape, stated: undefined, decoder };
}

type CallsExample = Example & { args: [names: string[], args: unknown[][]]; answer: unknown[] };

function isCalls(example: Example): example is CallsExample {
  const { args: [names, args, ...more], answer } = example;
  return more.length === 0 && Array.isArray(names) && Array.isArray(args) &&
    Array.isArray(answer) && answer[0] === null &&
    names.every((name, i) => typeof name === "string" && Array.isArray(args[i]));
}

/** The parameters in a line of the prose such as `void push(int value) pushes …`, if it has one. */
function describedParams(name: string, prose: string): string[] | undefined {
  const list = prose.match(String.raw`\b${RegExp.escape(name)} ?\(([^)]*)`)?.[1];
  return list === undefined ? undefined : paramsIn(list).map(({ name }) => name);
}

function classOf(examples: CallsExample[], prose: string, heads?: Head[]): Interface {
  const all = examples.map(({ args: [names, args], answer }) =>
    names.map((name, i) => ({ name, args: args[i], answer: answer[i] }))
  );
  const [entry, ...called] = new Set(all.flat().map(({ name }) => name));
  const written = heads?.filter(({ name, owner = name }) => owner === entry);
  if (written?.length === 0) {
    throw new UsageError(`The starter has no class ${oneLine(entry, 40)}, which the examples use.`);
  }
  function methodOf(name: string): Callable {
    if (!isWord(name) || name in Object.prototype && name !== "toString") {
      throw new UsageError(`The examples call "${oneLine(name, 40)}", which cannot be a method.`);
    }
    const runs = all.map((run) => run.filter((call) => call.name === name));
    const names = describedParams(name, prose) ?? [], [first] = runs.flat();
    const head =
      written?.find((head) =>
        head.name === name && (!first || head.params.length === first.args.length)
      ) ?? untyped(name, first.args.map((_, i) => names[i]));
    return callableOf(head, { names, runs, isMethod: name !== entry }, prose);
  }
  const described = (written ?? []).map(({ name }) => name)
    .filter((name) => name !== entry && (called.includes(name) || describedParams(name, prose)));
  const methods = [...new Set([...described, ...called])];
  if (methods.length === 0) throw new UsageError("The examples call no method of the class.");
  const calls = new Part("calls", { list: "void" }, all.map((run) => [run.slice(1)]));
  return { ...methodOf(entry), methods: methods.map(methodOf), calls };
}

/** `name` is for a function that no starter names. Throws `UsageError`. */
export function interfaceOf(
  examples: Example[],
  prose: string,
  name: string,
  starter?: Starter,
): Interface {
  requireStatable(prose, examples.every(isCalls));
  if (examples.some(({ remark }) => /^, ?\w+ ?=/.test(remark))) {
    throw cannotImport("its answer is both a result and what is left in an argument");
  }
  const found = examples.every(isCalls)
    ? classOf(examples, prose, starter?.heads)
    : codecOf(examples, prose, starter?.functions) ??
      functionOf(examples, prose, name, starter?.functions);
  if (variable(found.name, "", []) === found.name) return found;
  throw new UsageError(`"${oneLine(found.name, 40)}" cannot be the name of a solution.`);
}
