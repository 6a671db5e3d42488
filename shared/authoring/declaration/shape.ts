/**
 * The type of an argument or an answer, as data. The judge keeps every value plain, as JSON would
 * hold it. Only a solution sees live ones, in which lists and trees are made of nodes.
 */
import {
  fromGraph,
  fromList,
  fromNaryTree,
  fromRandomList,
  fromTree,
  toGraph,
  toList,
  toNaryTree,
  toRandomList,
  toTree,
} from "../../nodes.ts";

/** The shapes that a solution sees as nodes. Each comment gives the plain value. */
export const NODE_SHAPES = [
  /** `[1,2,3]`: the first `ListNode`, or null. */
  "linked",
  /** `[1,null,2]`, level by level: the root `TreeNode`, or null. */
  "tree",
  /** `[[2],[1]]`: row i has the neighbours of the node with value i + 1. Node 1, or null. */
  "graph",
  /** `[[7,null],[13,0]]`: each node's value, and the index of its `random`. The head, or null. */
  "random-linked",
  /** `[1,null,3,2,null,5]`: the root, then each node's children after a null. The root, or null. */
  "n-ary",
  /** `5`: the node with that value in the first "tree" argument. As a result, it may be null. */
  "tree-node",
  /**
   * `1`: the index that the tail of the first "linked" argument points to, or -1 for no cycle. It is
   * the last argument, and is not passed to the solution.
   */
  "cycle-at",
  /** `1`, as a result: the node at that index in the first "linked" argument, or -1 for null. */
  "list-node",
] as const;

export type NodeShape = typeof NODE_SHAPES[number];

export function isNodeShape(shape: unknown): shape is NodeShape {
  return NODE_SHAPES.includes(shape as NodeShape);
}

export type Shape =
  | "number"
  | "boolean"
  | "string"
  /** A string that is written bare, with no quotes. */
  | "text"
  | "void"
  | NodeShape
  | { list: Shape; sorted?: boolean }
  | { tuple: Shape[] };

/** A value that does not have the shape that it should. The message describes the value. */
export class Misfit extends Error {}

/** An answer with more values than anyone could want. */
export class Oversized extends Error {}

/** Each value takes two characters or more, so this many are over the judge's output limit. */
const MOST_VALUES = 2 ** 23;

const TYPE_NAMES: Record<string, string> = {
  text: "string",
  linked: "ListNode | null",
  tree: "TreeNode | null",
  graph: "_Node | null",
  "random-linked": "_Node | null",
  "n-ary": "_Node | null",
  "tree-node": "TreeNode | null",
  "cycle-at": "number",
  "list-node": "ListNode | null",
};

/** The shapes that hold nodes of their own. The other node shapes name a node in one of these. */
const STRUCTURES = {
  linked: { build: toList, write: fromList, item: "number" },
  tree: { build: toTree, write: fromTree, item: "number" },
  graph: { build: toGraph, write: fromGraph, item: { list: "number" } },
  "random-linked": { build: toRandomList, write: fromRandomList, item: { list: "number" } },
  "n-ary": { build: toNaryTree, write: fromNaryTree, item: "number" },
} as const;

type StructureShape = keyof typeof STRUCTURES;

export function isStructure(shape: Shape | undefined): shape is StructureShape {
  return typeof shape === "string" && shape in STRUCTURES;
}

/** The shape of a node shape's text, apart from its nulls. Any other shape is its own. */
export function writtenShape(shape: Shape): Shape {
  if (isStructure(shape)) return { list: STRUCTURES[shape].item };
  return isNodeShape(shape) ? "number" : shape;
}

/** The shapes in a shape that are neither lists nor tuples. */
export function leavesOf(shape: Shape): (Shape & string)[] {
  if (typeof shape === "string") return [shape];
  return ("list" in shape ? [shape.list] : shape.tuple).flatMap(leavesOf);
}

/** As TypeScript writes it. */
export function typeName(shape: Shape): string {
  if (typeof shape === "string") return TYPE_NAMES[shape] ?? shape;
  const parts = ("list" in shape ? [shape.list] : shape.tuple).map(typeName);
  if (new Set(parts).size !== 1) return `[${parts.join(", ")}]`;
  return parts[0].includes("|") ? `(${parts[0]})[]` : `${parts[0]}[]`;
}

/** A copy for a solution, which may change it freely. With no shape, it holds no nodes. */
export function toLive(shape: Shape | undefined, value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (!Array.isArray(value)) return structuredClone(value);
  if (isStructure(shape)) return STRUCTURES[shape].build(value);
  if (typeof shape !== "object") return value.map((item) => toLive(undefined, item));
  if ("tuple" in shape) return value.map((item, i) => toLive(shape.tuple[i], item));
  if (shape.list === "number" || shape.list === "string") return value.slice();
  return value.map((item) => toLive(shape.list, item));
}

/** A short view of any value. Exports run on Node, which has no `Deno`. */
export function glimpse(value: unknown): string {
  const options = { depth: 1, iterableLimit: 5, breakLength: Infinity };
  return (globalThis.Deno?.inspect(value, options) ?? String(value)).slice(0, 200);
}

/** Checks values against their shapes, and copies them. One instance serves one whole answer. */
export class Flattener {
  #room = MOST_VALUES;

  /** `live` tells values from a solution from those that were read from text. */
  constructor(readonly live: boolean) {}

  /** Throws `Misfit` or `Oversized`. */
  plain(shape: Shape, value: unknown): unknown {
    if (--this.#room < 0) throw new Oversized();
    if (shape === "void") return null;
    if (typeof shape === "string") {
      if (shape !== "number" && isNodeShape(shape)) {
        if (isStructure(shape)) return this.#nodes(shape, value);
        return value === null ? null : this.plain("number", value);
      }
      if (typeof value === "string") this.#room -= value.length >> 1;
      const type: string = typeof value;
      if (shape === "number" ? Number.isFinite(value) : type === typeName(shape)) return value;
    } else if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      const items = value as unknown[], copy: unknown[] = [];
      if ("list" in shape || items.length === shape.tuple.length) {
        try {
          while (copy.length < items.length) {
            const part = "list" in shape ? shape.list : shape.tuple[copy.length];
            copy.push(this.plain(part, items[copy.length]));
          }
          return copy;
        } catch (error) {
          if (!(error instanceof Misfit)) throw error;
          throw new Misfit(error.message.replace(/^(at (?=\[))?/, (at) => {
            return `at [${copy.length}]${at ? "" : ": "}`;
          }));
        }
      }
    }
    throw new Misfit(`${glimpse(value)} (not a ${typeName(shape)})`);
  }

  #nodes(shape: StructureShape, value: unknown): unknown {
    let values = value;
    if (this.live) {
      if (value !== null && (value as { val?: unknown })?.val === undefined) {
        throw new Misfit(`${glimpse(value)} (not a ${typeName(shape)})`);
      }
      try {
        values = STRUCTURES[shape].write(value as never);
      } catch (error) {
        throw error instanceof RangeError ? new Misfit(error.message) : error;
      }
    }
    // Null stands for a missing child, or for a `random` that points nowhere.
    const gapless = (item: unknown): unknown =>
      Array.isArray(item) ? item.map(gapless) : item === null ? 0 : item;
    const hasGaps = shape !== "linked" && shape !== "graph" && values !== null;
    this.plain(writtenShape(shape), hasGaps ? gapless(values) : values);
    return values;
  }
}
