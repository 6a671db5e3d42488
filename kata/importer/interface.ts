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
}

/** The shape of a stated type. Undefined where there is none, so that it must be guessed. */
function shapeOf(
  stated: StatedType | undefined,
  values: unknown[],
  prose: string,
): Shape | undefined {
  if (!stated) return undefined;
  const shape = stated.shape ?? nodeShapeIn(prose);
  if (!shape) {
    throw cannotImport("its Node is none of a graph, an n-ary tree or a list with random pointers");
  }
  const isNamed = shape === "tree" && values.some((value) => typeof value === "number");
  return isNamed ? "tree-node" : shape;
}

/** `uses` has the arguments of each call, for each example. `names` are the statement's own. */
function paramsOf(
  head: Head,
  names: (string | undefined)[],
  uses: unknown[][][],
  prose: string,
  isMethod: boolean,
): Part[] {
  const taken: string[] = [], shapes: Shape[] = [];
  return head.params.map(({ name, type }, i) => {
    const values = uses.map((calls) => calls.map((args) => args[i]));
    const own = variable(name, `arg${i + 1}`, taken), stated = statedType(type, head.hasExactTypes);
    const shape = shapeOf(stated, values.flat(), prose) ??
      guessedParam(own, values.flat(), prose, shapes);
    taken.push(own);
    shapes.push(shape);
    const call = isMethod ? { method: head.name, position: i } : undefined;
    return new Part(own, shape, values, { spellings: [names[i] ?? name, name], call, stated });
  });
}

function untyped(name: string, params: (string | undefined)[]): Head {
  return { name, params: params.map((name) => ({ name: name ?? "", type: "" })), result: "" };
}

/** Of the starter's functions, the one that takes these arguments. */
function headFor(names: (string | undefined)[], { functions }: Starter): Head {
  const shared = ({ params }: Head): number =>
    params.filter(({ name }) => names.includes(name)).length;
  const [head] = functions.filter(({ params }) => params.length === names.length)
    .sort((a, b) => shared(b) - shared(a));
  if (head) return head;
  if (functions.length === 0) {
    throw new UsageError(
      "The starter has no function in TypeScript, JavaScript, Python, C++ or Java.",
    );
  }
  throw new UsageError(
    `The starter's ${functions[0].name} takes ${
      count(functions[0].params.length, "argument")
    }, but ` +
      `the examples give ${names.length}. Is it this problem's starter?`,
  );
}

/** What the site's examples call an argument, and what its starters do. */
const STARTER_NAMES = new Map([["adjList", "node"], ["dummy_input", "strs"]]);

function functionOf(
  examples: Example[],
  prose: string,
  name: string,
  starter?: Starter,
): Interface {
  const { names } = examples[0], answers = examples.map(({ answer }) => answer);
  const hasCycle = names.at(-1) === "pos" && /linked list/i.test(prose) && /\bcycle\b/i.test(prose);
  const passed = hasCycle ? names.slice(0, -1) : names;
  const head = starter ? headFor(passed, starter) : untyped(
    variable(name, "solve", []),
    passed.map((one) =>
      one === "adjList" && !nodeShapeIn(prose) ? one : STARTER_NAMES.get(one!) ?? one
    ),
  );
  const params = paramsOf(head, names, examples.map(({ args }) => [args]), prose, false);
  if (hasCycle) {
    params.push(
      new Part("pos", "cycle-at", examples.map(({ args }) => args.slice(-1)), {
        spellings: ["pos"],
      }),
    );
  }
  const stated = statedType(head.result, head.hasExactTypes);
  const result = hasCycle && typeof answers[0] === "number"
    ? "list-node"
    : shapeOf(stated, answers, prose) ??
      guessedResult(params.map(({ declaredShape }) => declaredShape), answers, prose);
  const copies = /\b(deep copy|cloned?)\b/i.test(prose) && params.some(({ isNodes }) => isNodes);
  if (copies && !(isStructure(result) && givesInputBack(examples))) {
    throw cannotImport("it is about a copy of a kind that cannot be judged");
  }
  return { name: head.name, params, result, stated, answers, copies };
}

function givesInputBack(examples: Example[]): boolean {
  return examples.every(({ args, answer }) => JSON.stringify(args) === JSON.stringify([answer]));
}

const PAIRS = [["serialize", "deserialize"], ["encode", "decode"]];

/** The names of the two functions, if the task is to write a value as text and read it back. */
function pairIn(examples: Example[], prose: string): string[] | undefined {
  const isNamed = (name: string): boolean => new RegExp(`\\b${name}`, "i").test(prose);
  return givesInputBack(examples) ? PAIRS.find((pair) => pair.every(isNamed)) : undefined;
}

function codecOf(examples: Example[], prose: string, pair: string[], starter?: Starter): Interface {
  const heads = PAIRS.map((names) =>
    names.flatMap((name) => starter?.functions.find((head) => head.name === name) ?? [])
  )
    .find((found) => found.length === 2);
  if (starter && !heads) throw new UsageError(`The starter must have both ${pair.join(" and ")}.`);
  const [encoder, decoder] = heads?.map(({ name }) => name) ?? pair;
  const own = functionOf(examples, prose, encoder, heads && { functions: [heads[0]], classes: [] });
  const isText = !heads || (statedType(heads[0].result)?.shape ?? "string") === "string";
  if (!own.params[0].isList || !isText || /\bencode[^.]* (in)?to a binary tree/i.test(prose)) {
    throw cannotImport("only a pair that writes a list or a tree as a string can be judged");
  }
  return { ...own, result: own.params[0].declaredShape, stated: undefined, decoder };
}

function isCalls({ args: [names, args, ...more], answer }: Example): boolean {
  return more.length === 0 && [names, args, answer].every(Array.isArray) &&
    (answer as unknown[])[0] === null &&
    (names as unknown[]).every((name, i) =>
      typeof name === "string" && Array.isArray((args as unknown[])[i])
    );
}

/** The parameters in a line of the prose such as `void push(int value) pushes …`. */
function describedParams(name: string, prose: string): string[] {
  const list =
    prose.split(new RegExp(String.raw`\b${RegExp.escape(name)} ?\(`))[1]?.split(")")[0] ?? "";
  return paramsIn(list).map(({ name }) => name);
}

function classOf(examples: Example[], prose: string, starter?: Starter): Interface {
  const runs = examples.map(({ args: [names, args], answer }) =>
    (names as string[]).map((name, i) => ({
      name,
      args: (args as unknown[][])[i],
      answer: (answer as unknown[])[i],
    }))
  );
  const [entry, ...called] = new Set(runs.flat().map(({ name }) => name));
  const written = starter?.classes.find(({ name }) => name === entry)?.methods;
  if (starter && !written) {
    throw new UsageError(`The starter has no class ${oneLine(entry, 40)}, which the examples use.`);
  }
  function callable(name: string): Callable {
    if (!isWord(name) || name in Object.prototype && name !== "toString") {
      throw new UsageError(`The examples call "${oneLine(name, 40)}", which cannot be a method.`);
    }
    const calls = runs.map((run) => run.filter((call) => call.name === name));
    const names = describedParams(name, prose), answers = calls.flat().map(({ answer }) => answer);
    const [first] = calls.flat();
    const head = written?.find((head) =>
      head.name === (name === entry ? "constructor" : name) &&
      (!first || head.params.length === first.args.length)
    ) ?? untyped(name, first.args.map((_, i) => names[i]));
    const uses = calls.map((run) => run.map(({ args }) => args));
    const stated = statedType(head.result, head.hasExactTypes);
    const isSilent = answers.every((answer) => answer === null);
    return {
      name,
      params: paramsOf(head, names, uses, prose, name !== entry),
      result: shapeOf(stated, [], prose) ?? (isSilent ? "void" : shapeOfValues(answers)),
      stated,
      answers,
    };
  }
  const described = written?.map(({ name }) => name).filter((name) =>
    called.includes(name) || new RegExp(String.raw`\b${RegExp.escape(name)} ?\(`).test(prose)
  );
  const methods = new Set([...described ?? [], ...called]).difference(new Set(["constructor"]));
  if (methods.size === 0) throw new UsageError("The examples call no method of the class.");
  return {
    ...callable(entry),
    methods: [...methods].map(callable),
    calls: new Part("calls", { list: "void" }, runs.map((run) => [run.slice(1)])),
  };
}

/** `name` is for a function that no starter names. Throws `UsageError`. */
export function interfaceOf(
  examples: Example[],
  prose: string,
  name: string,
  starter?: Starter,
): Interface {
  const isClass = examples.every(isCalls), pair = pairIn(examples, prose);
  requireStatable(prose, isClass);
  if (examples.some(({ remark }) => /^, ?\w+ ?=/.test(remark))) {
    throw cannotImport("its answer is both a result and what is left in an argument");
  }
  const found = isClass
    ? classOf(examples, prose, starter)
    : pair
    ? codecOf(examples, prose, pair, starter)
    : functionOf(examples, prose, name, starter);
  if (variable(found.name, "", []) === found.name) return found;
  throw new UsageError(`"${oneLine(found.name, 40)}" cannot be the name of a solution.`);
}
