/** A function's arguments as its solution sees them, where it matters which node is which. */
import type { ListNode } from "../../nodes.ts";
import type { Input, Signature } from "./signature.ts";
import { Flattener, Misfit, misfit, type Shape, textOrMisfit, toLive } from "./shape.ts";

const LINKS = ["next", "random", "left", "right", "neighbors", "children"];

/** Every node that can be reached from a value, nearest first. A list's come in their order. */
function nodesFrom(start: unknown): Set<ListNode> {
  const nodes = new Set<unknown>();
  const add = (node: unknown): unknown => typeof node === "object" && node && nodes.add(node);
  add(start);
  for (const node of nodes as Set<Record<string, unknown>>) {
    for (const name of LINKS) {
      const link = node[name];
      if (Array.isArray(link)) link.forEach(add);
      else add(link);
    }
  }
  return nodes as Set<ListNode>;
}

/** One value for each of `params`. A "cycle-at" closes its list, and is left out. */
export function liveArguments(params: Shape[], args: Input): unknown[] {
  const live = args.map((value, i) => toLive(params[i], value));
  if (params.includes("tree-node")) {
    const nodes = [...nodesFrom(live[params.indexOf("tree")])];
    for (const [i, shape] of params.entries()) {
      if (shape === "tree-node") live[i] = nodes.find(({ val }) => val === args[i]) ?? null;
    }
  }
  if (params.at(-1) === "cycle-at") {
    const nodes = [...nodesFrom(live[params.indexOf("linked")])], index = live.pop() as number;
    if (index >= 0) nodes.at(-1)!.next = nodes[index];
  }
  return live;
}

/** Turns a result into its plain value. Throws `Misfit` or `Oversized`. */
type ResultReader = (result: unknown) => unknown;

/** For a result that is one of the input's nodes: a tree's by its value, a list's by its index. */
function nodeReader(shape: "tree-node" | "list-node", first: unknown): ResultReader {
  const inTree = shape === "tree-node", names = new Map<unknown, number | null>();
  for (const node of nodesFrom(first)) names.set(node, inTree ? node.val : names.size);
  names.set(null, inTree ? null : -1);
  return (result) => {
    if (names.has(result)) return names.get(result);
    if ((result as ListNode)?.val === undefined) throw misfit(result, shape);
    throw new Misfit(`a node that is not in the ${inTree ? "tree" : "list"}`);
  };
}

function copyReader(shape: Shape, original: unknown): ResultReader {
  const write = (value: unknown): unknown => new Flattener(true).plain(shape, value);
  const state = (): string => textOrMisfit(() => write(original));
  const nodes = nodesFrom(original), before = state();
  return (result) => {
    if ([...nodesFrom(result)].some((node) => nodes.has(node))) {
      throw new Misfit("a node of the input, not a copy");
    }
    const plain = write(result);
    if ([...nodesFrom(original)].every((node) => nodes.has(node)) && state() === before) {
      return plain;
    }
    throw new Misfit("a copy, but the input was changed");
  };
}

/** Call it before the solution runs, since it notes the input's nodes as they are then. */
export function resultReader(signature: Signature, live: unknown[]): ResultReader {
  const { params, result, changes, copies } = signature;
  if (changes !== undefined) return () => new Flattener(true).plain(params[changes], live[changes]);
  if (copies) return copyReader(result, live[params.indexOf(result)]);
  if (result === "tree-node") return nodeReader(result, live[params.indexOf("tree")]);
  if (result === "list-node") return nodeReader(result, live[params.indexOf("linked")]);
  return (value) => new Flattener(true).plain(result, value);
}
