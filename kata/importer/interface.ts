/** What a solution is called and what it takes: from the starter, or else from the examples. */
import type { Shape } from "@shared/authoring/shape.ts";
import { count, oneLine } from "@shared/authoring/text.ts";
import { UsageError } from "../system/errors.ts";
import type { Example } from "./examples.ts";
import { isWord, variable } from "./names.ts";
import { Place } from "./places.ts";
import { type Head, shapeOfType, type Starter } from "./starter.ts";

export interface Callable {
  name: string;
  params: Place[];
  result: Shape;
  /** What it returned in the examples. */
  answers: unknown[];
}

/** A function, or a class with its constructor's parameters. */
export interface Interface extends Callable {
  methods?: Callable[];
  /** For a class: the calls after the constructor. */
  calls?: Place;
}

/** Where examples show only empty lists, they are taken to be of numbers. */
function shapeOfValues(values: unknown[]): Shape {
  const [first] = values.filter((value) => value !== null);
  if (!Array.isArray(first)) return first === undefined ? "number" : typeof first as Shape;
  const items = values.filter(Array.isArray).flat();
  return items.includes(null) ? "tree" : { list: shapeOfValues(items) };
}

/** A tree and a linked list are written as arrays, so only names and prose tell them apart. */
function withNodes(shape: Shape, isTree: boolean, isLinked: boolean): Shape {
  if (typeof shape === "string" || !("list" in shape)) return shape;
  if (shape.list !== "number") return shape;
  return isTree ? "tree" : isLinked ? "linked" : shape;
}

function guessedParam(name: string, values: unknown[], prose: string): Shape {
  const shape = shapeOfValues(values), isLinked = /linked[- ]list/i.test(prose);
  if (isLinked && name === "lists") return { list: "linked" };
  return withNodes(
    shape,
    /^(sub)?root/i.test(name) || (/^[pq]$/.test(name) && /binary tree/i.test(prose)),
    /^head/.test(name) || (isLinked && /^l(ist)?\d$/.test(name)),
  );
}

function guessedResult(params: Place[], answers: unknown[], prose: string): Shape {
  const asked = prose.match(/\breturn\b[^.]*/gi)?.join(" ") ?? "";
  const isSilent = /\bnot (need to )?return anything/i.test(prose) ||
    (!asked && /in[- ]place|modify/i.test(prose));
  if (isSilent && Array.isArray(answers[0]) && params.some(({ isList }) => isList)) return "void";
  const isArray = /\b(array|values|traversal|list of)\b/.test(asked) &&
    !/\bthe (head|root)\b/.test(asked);
  return withNodes(
    shapeOfValues(answers),
    !isArray && /binary (search )?tree|BST/i.test(prose) && /\b(root|(sub)?tree)\b/.test(asked),
    !isArray && params.some(({ shape }) => JSON.stringify(shape).includes("linked")),
  );
}

/** `uses` has the arguments of each call, for each example. */
function paramsOf(
  head: Head,
  stated: (string | undefined)[],
  uses: unknown[][][],
  prose: string,
  isMethod: boolean,
): Place[] {
  const taken: string[] = [];
  return head.params.map(({ name, type }, i) => {
    const values = uses.map((calls) => calls.map((args) => args[i]));
    const own = variable(name, `arg${i + 1}`, taken);
    taken.push(own);
    const shape = shapeOfType(type) ?? guessedParam(own, values.flat(), prose);
    const call = isMethod ? { method: head.name, position: i } : undefined;
    return new Place(own, shape, values, { spellings: [stated[i] ?? name, name], call });
  });
}

function untyped(name: string, params: (string | undefined)[]): Head {
  return { name, params: params.map((name) => ({ name: name ?? "", type: "" })), result: "" };
}

function functionOf(
  examples: Example[],
  prose: string,
  name: string,
  starter?: Starter,
): Interface {
  const { names } = examples[0], answers = examples.map(({ answer }) => answer);
  const shared = ({ params }: Head): number =>
    params.filter(({ name }) => names.includes(name)).length;
  const heads = starter?.functions ?? [untyped(variable(name, "solve", []), names)];
  const [head] = heads.filter(({ params }) => params.length === names.length)
    .sort((a, b) => shared(b) - shared(a));
  if (heads.length === 0) throw new UsageError("The starter has no TypeScript function.");
  if (!head) {
    throw new UsageError(
      `The starter's ${heads[0].name} takes ${count(heads[0].params.length, "argument")}, but ` +
        `the examples give ${names.length}. Is it this problem's starter?`,
    );
  }
  const params = paramsOf(head, names, examples.map(({ args }) => [args]), prose, false);
  const result = shapeOfType(head.result) ?? guessedResult(params, answers, prose);
  return { name: head.name, params, result, answers };
}

function isCalls({ args: [names, args, ...more], answer }: Example): boolean {
  return more.length === 0 && [names, args, answer].every(Array.isArray) &&
    (answer as unknown[])[0] === null &&
    (names as unknown[]).every((name, i) =>
      typeof name === "string" && Array.isArray((args as unknown[])[i])
    );
}

/** The names in a line of the prose such as `void push(int value) pushes …`. */
function statedParams(name: string, prose: string): string[] {
  const list = prose.split(`${name}(`)[1]?.split(")")[0] ?? "";
  return list.split(",").flatMap((param) => param.match(/\w+(?=\W*$)/) ?? []);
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
    const stated = statedParams(name, prose), answers = calls.flat().map(({ answer }) => answer);
    const head = written?.find((head) => head.name === (name === entry ? "constructor" : name)) ??
      untyped(name, calls.flat()[0].args.map((_, i) => stated[i]));
    const uses = calls.map((run) => run.map(({ args }) => args));
    const isSilent = answers.every((answer) => answer === null);
    return {
      name,
      params: paramsOf(head, stated, uses, prose, name !== entry),
      result: shapeOfType(head.result) ?? (isSilent ? "void" : shapeOfValues(answers)),
      answers,
    };
  }
  const described = written?.map(({ name }) => name).filter((name) =>
    called.includes(name) || new RegExp(`\\b${RegExp.escape(name)}\\b`).test(prose)
  );
  const methods = new Set([...described ?? [], ...called]).difference(new Set(["constructor"]));
  if (methods.size === 0) throw new UsageError("The examples call no method of the class.");
  return {
    ...callable(entry),
    methods: [...methods].map(callable),
    calls: new Place("calls", { list: "void" }, runs.map((run) => [run.slice(1)])),
  };
}

/** `name` is for a function that no starter names. */
export function interfaceOf(
  examples: Example[],
  prose: string,
  name: string,
  starter?: Starter,
): Interface {
  const found = examples.every(isCalls)
    ? classOf(examples, prose, starter)
    : functionOf(examples, prose, name, starter);
  if (variable(found.name, "", []) === found.name) return found;
  throw new UsageError(`"${oneLine(found.name, 40)}" cannot be the name of a solution.`);
}
