/** Lists, trees and graphs on their way to and from a harness, which knows only values and links. */
import { leavesOf, type Shape } from "@shared/authoring/declaration/shape.ts";
import { NODE_CLASSES, type NodeClass } from "./nodes.ts";

/**
 * What stands for a node in an argument or an answer. The list 7 → 8 is
 * `{"first":1,"start":1,"values":[7,8],"links":[2,0]}`. The nodes of each class are numbered from 1,
 * and 0 is null. In an input the numbers go on from table to table, so one may name an earlier node.
 */
interface Table {
  first: number;
  /** The number of the node that the two lists start with. */
  start: number;
  values: number[];
  /** Node after node, each of its links: a number, or a list of them. */
  links: (number | number[])[];
}

// deno-lint-ignore no-explicit-any
type Node = Record<string, any> | null;

export const holdsNodes = (shape: Shape): boolean =>
  leavesOf(shape).some((leaf) => leaf in NODE_CLASSES);

/** A copy of a value, with something else in place of each list, tree or graph. */
export function mapNodes<T>(
  shape: Shape,
  value: unknown,
  map: (type: NodeClass, node: T) => unknown,
): unknown {
  if (typeof value !== "object" || !holdsNodes(shape)) return value;
  if (typeof shape === "string") {
    return Array.isArray(value) ? value : map(NODE_CLASSES[shape], value as T);
  }
  const part = (i: number): Shape => "list" in shape ? shape.list : shape.tuple[i];
  return Array.isArray(value) ? value.map((item, i) => mapNodes(part(i), item, map)) : value;
}

/** The nodes that have got numbers so far. */
export class Tables {
  readonly #nodes = new Map<NodeClass, Node[]>();

  /** The table has the nodes that are new, or else all from `start` on. */
  write(type: NodeClass, first: Node, start?: number): Table {
    const nodes = this.#nodes.getOrInsert(type, [null]);
    const number = (node: Node): number =>
      !node ? 0 : nodes[node.number] === node ? node.number : node.number = nodes.push(node) - 1;
    start ??= nodes.length;
    const table: Table = { first: number(first), start, values: [], links: [] };
    for (let i = start; i < nodes.length; i++) {
      table.values.push(nodes[i]!.val);
      for (const name of type.links) {
        table.links.push(type.hasList ? nodes[i]![name].map(number) : number(nodes[i]![name]));
      }
    }
    return table;
  }

  /** Returns the first node. Those that it knows already get their new values and links. */
  read(type: NodeClass, { first, start, values, links }: Table): Node {
    const nodes = this.#nodes.getOrInsert(type, [null]);
    while (nodes.length < start + values.length) nodes.push({ number: nodes.length });
    let at = 0;
    for (const [i, val] of values.entries()) {
      const node = nodes[start + i]!;
      node.val = val;
      for (const name of type.links) {
        const link = links[at++];
        const list = Array.isArray(link) ? link : [];
        node[name] = type.hasList ? list.map((to) => nodes[to]) : nodes[link as number];
      }
    }
    return nodes[first];
  }
}
