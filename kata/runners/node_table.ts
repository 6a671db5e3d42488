/**
 * Lists, trees and graphs on their way to and from a harness, which knows only that a node has a
 * value and links. They are built and checked here, by the same code as in TypeScript.
 */
import type { Method, Signature } from "@shared/authoring/call.ts";
import type { Input } from "@shared/authoring/contract.ts";
import { liveArguments, resultReader } from "@shared/authoring/declaration/live_arguments.ts";
import { Flattener, leavesOf, Misfit, type Shape } from "@shared/authoring/declaration/shape.ts";

/**
 * What stands for a node in an argument or an answer. The list 7 → 8 is
 * `{"first":0,"values":[7,8],"links":[[0,1]]}`, and an empty one is null. Nodes are numbered from 0
 * in an answer. In an input the numbers go on from table to table, so one may refer to an earlier one.
 */
interface Table {
  first: number;
  values: number[];
  /** For each name in `LINKS`: the node that a link leaves, the one that it reaches, and so on. */
  links: number[][];
  /** It matters which node is which, so the answer's table must start with these nodes. */
  kept?: boolean;
}

// deno-lint-ignore no-explicit-any
type Node = Record<string, any>;

const NEXT = ["next"], BRANCHES = ["left", "right"];
/** The links that a node of each shape has, besides `val`. */
export const LINKS: Record<string, string[]> = {
  linked: NEXT,
  "list-node": NEXT,
  tree: BRANCHES,
  "tree-node": BRANCHES,
  "random-linked": ["next", "random"],
  graph: ["neighbors"],
  "n-ary": ["children"],
};

const isList = (link: string): boolean => link === "neighbors" || link === "children";
const holdsNodes = (shape: Shape): boolean => leavesOf(shape).some((leaf) => leaf in LINKS);

function needsIdentity({ copies, result, changes }: Signature): boolean {
  return changes === undefined && (copies || result === "tree-node" || result === "list-node");
}

/** A copy of a value, with something else in place of each list, tree or graph. */
function mapNodes(
  shape: Shape,
  value: unknown,
  map: (node: Node, links: string[]) => unknown,
): unknown {
  if (typeof value !== "object" || value === null || !holdsNodes(shape)) return value;
  if (typeof shape === "string") return Array.isArray(value) ? value : map(value, LINKS[shape]);
  const part = (i: number): Shape => "list" in shape ? shape.list : shape.tuple[i];
  return (value as unknown[]).map((item, i) => mapNodes(part(i), item, map));
}

/** Turns the nodes of one input into tables. */
class Tables {
  readonly kept: Node[] = [];
  readonly #nodes: Node[] = [];

  constructor(readonly signature: Signature) {}

  argumentsOf({ params }: Method, live: unknown[]): unknown[] {
    return live.map((value, i) => mapNodes(params[i], value, (...node) => this.#tableOf(...node)));
  }

  #tableOf(first: Node, names: string[]): Table {
    const nodes = this.#nodes, start = nodes.length;
    const number = (node: Node): number => node.number ??= nodes.push(node) - 1;
    const kept = needsIdentity(this.signature) && names === LINKS[`${this.signature.result}`];
    const table: Table = { first: number(first), values: [], links: names.map(() => []), kept };
    for (let from = start; from < nodes.length; from++) {
      table.values.push(nodes[from].val);
      if (kept) this.kept.push(nodes[from]);
      for (let i = 0; i < names.length; i++) {
        const link = nodes[from][names[i]];
        if (isList(names[i])) link.forEach((to: Node) => table.links[i].push(from, number(to)));
        else if (link) table.links[i].push(from, number(link));
      }
    }
    return table;
  }
}

/** An input as a harness gets it. */
export function withTables(signature: Signature, input: Input): unknown[] {
  const { methods } = signature, all = [signature, ...Object.values(methods ?? {})];
  if (!all.some(({ params }) => params.some(holdsNodes))) return input as unknown[];
  const tables = new Tables(signature), [names, calls] = input as [string[], Input[]];
  const convert = (method: Method, args: Input): unknown[] =>
    tables.argumentsOf(method, liveArguments(method.params, args));
  if (!methods) return convert(signature, input);
  return [names, calls.map((args, i) => convert(i === 0 ? signature : methods[names[i]], args))];
}

/** The first node of a table. Those of the input that were `kept` get their new values and links. */
function nodeOf({ first, values, links }: Table, names: string[], kept: Node[] = []): Node {
  const nodes = values.map((val, i): Node => kept[i] ? Object.assign(kept[i], { val }) : { val });
  for (const [i, name] of names.entries()) {
    for (const node of nodes) node[name] = isList(name) ? [] : null;
    for (let at = 0; at < links[i].length; at += 2) {
      const from = nodes[links[i][at]], to = nodes[links[i][at + 1]];
      if (isList(name)) from[name].push(to);
      else from[name] = to;
    }
  }
  return nodes[first];
}

function answerShape({ params, result, changes, methods }: Signature, input: Input): Shape {
  if (!methods) return changes === undefined ? result : params[changes];
  return {
    tuple: (input[0] as string[]).map((name, i) => i === 0 ? "void" : methods[name].result),
  };
}

/** A harness's answer as plain JSON, or words for what is wrong with it. */
export function withoutTables(signature: Signature, input: Input, answer: string): string {
  const { params, result, changes, methods = {} } = signature;
  const results = [
    changes === undefined ? result : params[changes],
    ...Object.values(methods).map((one) => one.result),
  ];
  if (!results.some(holdsNodes)) return answer;
  const shape = answerShape(signature, input), tables = new Tables(signature);
  let read = (value: unknown): unknown => new Flattener(true).plain(shape, value);
  if (needsIdentity(signature)) {
    const live = liveArguments(params, input);
    read = resultReader(signature, live);
    tables.argumentsOf(signature, live);
  }
  try {
    const build = (table: Node, names: string[]): Node =>
      nodeOf(table as Table, names, tables.kept);
    return JSON.stringify(read(mapNodes(shape, JSON.parse(answer), build)));
  } catch (error) {
    if (error instanceof SyntaxError) return answer; // The harness had words for it already.
    return error instanceof Misfit ? error.message : "nodes that cannot be read";
  }
}
