/**
 * The type of an argument or an answer, as data. The judge keeps every value plain, as JSON would
 * hold it. Only a solution sees live ones, in which lists and trees are made of nodes.
 */
import * as nodes from "../../nodes.ts";
import { mapLeaves } from "../lists.ts";

/** The shapes that a solution sees as nodes, or as null if empty. Each comment has the plain value. */
const STRUCTURES = {
  /** `[1,2,3]`. */
  linked: { name: "ListNode", build: nodes.toList, write: nodes.fromList },
  /** `[1,null,2]`, level by level. */
  tree: { name: "TreeNode", build: nodes.toTree, write: nodes.fromTree },
  /** `[[2],[1]]`: row i has the neighbours of the node with value i + 1. */
  graph: { name: "_Node", build: nodes.toGraph, write: nodes.fromGraph },
  /** `[[7,null],[13,0]]`: each node's value, and the index of its `random`. */
  "random-linked": { name: "_Node", build: nodes.toRandomList, write: nodes.fromRandomList },
  /** `[1,null,3,2,null,5]`: the root, then each node's children after a null. */
  "n-ary": { name: "_Node", build: nodes.toNaryTree, write: nodes.fromNaryTree },
};

/** The shapes that name a node of the first argument with another shape. */
export const REFERENCES = {
  /** `5`: the node with that value. As a result, it may be null. */
  "tree-node": "tree",
  /** `1`: the index that the tail points to, or -1. It is the last argument, and is not passed. */
  "cycle-at": "linked",
  /** `1`, as a result: the node at that index, or -1 for null. */
  "list-node": "linked",
} as const;

type StructureShape = keyof typeof STRUCTURES;
export type NodeShape = StructureShape | keyof typeof REFERENCES;

export function isStructure(shape: unknown): shape is StructureShape {
  return typeof shape === "string" && shape in STRUCTURES;
}

export function isReference(shape: unknown): shape is keyof typeof REFERENCES {
  return typeof shape === "string" && shape in REFERENCES;
}

export function isNodeShape(shape: unknown): shape is NodeShape {
  return isStructure(shape) || isReference(shape);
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

/** The shape of a node shape's text, apart from its nulls. Any other shape is its own. */
export function writtenShape(shape: Shape): Shape {
  if (shape === "graph" || shape === "random-linked") return { list: { list: "number" } };
  return isStructure(shape) ? { list: "number" } : isReference(shape) ? "number" : shape;
}

/** The shapes in a shape that are neither lists nor tuples. */
export function leavesOf(shape: Shape): (Shape & string)[] {
  if (typeof shape === "string") return [shape];
  return ("list" in shape ? [shape.list] : shape.tuple).flatMap(leavesOf);
}

/** As TypeScript writes it. */
export function typeName(shape: Shape): string {
  if (isReference(shape)) return shape === "cycle-at" ? "number" : typeName(REFERENCES[shape]);
  if (isStructure(shape)) return `${STRUCTURES[shape].name} | null`;
  if (typeof shape === "string") return shape === "text" ? "string" : shape;
  const parts = ("list" in shape ? [shape.list] : shape.tuple).map(typeName);
  if (new Set(parts).size !== 1) return `[${parts.join(", ")}]`;
  return parts[0].includes("|") ? `(${parts[0]})[]` : `${parts[0]}[]`;
}

/** A copy for a solution, which may change it freely. With no shape, it holds no nodes. */
export function toLive(shape: Shape | undefined, value: unknown): unknown {
  if (!Array.isArray(value)) return value;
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

export function misfit(value: unknown, shape: Shape): Misfit {
  return new Misfit(`${glimpse(value)} (not a ${typeName(shape)})`);
}

/** Checks values against their shapes, and copies them. One instance serves one whole answer. */
export class Flattener {
  #room = MOST_VALUES;

  /** `live` tells values from a solution from those that were read from text. */
  constructor(readonly live: boolean) {}

  /** Throws `Misfit` or `Oversized`. */
  plain(shape: Shape, value: unknown): unknown {
    if (--this.#room < 0) throw new Oversized();
    if (shape === "number" && Number.isFinite(value)) return value;
    if (shape === "void") return null;
    if (typeof shape === "object") return this.#items(shape, value as unknown[]);
    if (isStructure(shape)) return this.#nodes(shape, value);
    if (isReference(shape)) return value === null ? null : this.plain("number", value);
    if (typeof value === "string") this.#room -= value.length >> 1;
    if (shape !== "number" && typeof value as string === typeName(shape)) return value;
    throw misfit(value, shape);
  }

  #items(shape: Shape & object, items: unknown[]): unknown[] {
    const isList = Array.isArray(items) || ArrayBuffer.isView(items), copy: unknown[] = [];
    if (!isList || ("tuple" in shape && items.length !== shape.tuple.length)) {
      throw misfit(items, shape);
    }
    try {
      for (let i = 0; i < items.length; i++) {
        copy.push(this.plain("list" in shape ? shape.list : shape.tuple[i], items[i]));
      }
      return copy;
    } catch (error) {
      if (!(error instanceof Misfit)) throw error;
      const rest = error.message.startsWith("at [") ? error.message.slice(3) : `: ${error.message}`;
      throw new Misfit(`at [${copy.length}]${rest}`);
    }
  }

  #nodes(shape: StructureShape, value: unknown): unknown {
    let values = value;
    if (this.live) {
      if (value !== null && (value as nodes.ListNode)?.val === undefined) {
        throw misfit(value, shape);
      }
      try {
        values = STRUCTURES[shape].write(value as never);
      } catch (error) {
        throw error instanceof RangeError ? new Misfit(error.message) : error;
      }
    }
    // Null stands for a missing child, or for a `random` that points nowhere.
    const hasGaps = shape !== "linked" && shape !== "graph" && values !== null;
    this.plain(
      writtenShape(shape),
      hasGaps ? mapLeaves(values, (leaf) => leaf === null ? 0 : leaf) : values,
    );
    return values;
  }
}

/** What `write` gives as JSON, or else what is wrong with it. Throws `Oversized`. */
export function textOrMisfit(write: () => unknown): string {
  try {
    return JSON.stringify(write());
  } catch (error) {
    if (error instanceof Misfit) return error.message;
    throw error;
  }
}
