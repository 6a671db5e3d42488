/** Arguments and answers that name a node of another argument. */
import type { Typed } from "./output.ts";
import { leavesOf, type Shape } from "./shape.ts";
import type { Terms } from "./declaration.ts";
import { flawIn, inside, type Node, type Size } from "./node.ts";
import { int } from "./numbers.ts";

type Named = Record<string, unknown>;

/**
 * The node with this value in the first tree. As arguments, such nodes are in the tree and differ
 * from each other. As an answer, it must be that very node, or null.
 */
export function treeNode(value: Node<number> = int()): Node<number> {
  return { ...value, shape: "tree-node", measures: () => [] };
}

/**
 * The index that the tail of the first linked list points to, or -1 for no cycle. `length` is that
 * list's. It is the last argument of the text, and a solution does not get it.
 */
export function cycleAt(length: Size): Node<number> {
  return { ...int(-1, length.minus(1)), shape: "cycle-at" };
}

/** An answer that is a node of the first linked list. It is written as its index, or -1 for null. */
export function listNode(): Typed<number> {
  return { shape: "list-node" };
}

const HOMES: Record<string, Shape> = {
  "tree-node": "tree",
  "cycle-at": "linked",
  "list-node": "linked",
};

/** Throws if a node is named where no call could find it. */
export function checkReferences(params: Shape[], result: Shape): void {
  for (const [i, shape] of [...params, result].entries()) {
    for (const leaf of leavesOf(shape).filter((leaf) => leaf in HOMES)) {
      const isPlaced = leaf === "tree-node" || i === params.length - (leaf === "cycle-at" ? 1 : 0);
      if (leaf === shape && isPlaced && params.includes(HOMES[leaf])) continue;
      throw new RangeError(
        `A ${leaf} needs a ${HOMES[leaf]} argument, and cannot be inside a list. ` +
          "A cycle-at is the last argument, and a list-node is an answer",
      );
    }
  }
}

/** The values that name exactly one node. */
function uniqueValues(levels: (number | null)[]): Set<unknown> {
  const seen = new Set<unknown>([null]), unique = new Set<unknown>();
  for (const value of levels) {
    if (seen.has(value)) unique.delete(value);
    else unique.add(value);
    seen.add(value);
  }
  return unique;
}

/** The first "tree-node" argument that names no node of its own. */
export function strayTreeNode(params: Shape[], args: unknown[]): ReturnType<Node["flaw"]> {
  if (!params.includes("tree-node")) return undefined;
  const free = uniqueValues(args[params.indexOf("tree")] as number[]);
  const stray = params.findIndex((shape, i) => shape === "tree-node" && !free.delete(args[i]));
  const wanted = "the value of one node of the tree, which no other argument names";
  return stray < 0 ? undefined : inside(stray, flawIn(args[stray], wanted));
}

/** The author's terms, and the promise that each "tree-node" argument names a node of its own. */
export function withTreeNodes(terms: Terms, names: string[], params: Shape[]): Terms {
  if (!params.includes("tree-node")) return terms;
  const promise = "the named nodes are different nodes of the tree";
  return {
    ...terms,
    promise: terms.promise ? `${terms.promise}, and ${promise}` : promise,
    where: (input) =>
      !strayTreeNode(params, names.map((name) => input[name])) && (terms.where?.(input) ?? true),
    repair(input, random): Named {
      const repaired = { ...terms.repair?.(input, random) ?? input };
      const free = uniqueValues(repaired[names[params.indexOf("tree")]] as number[]);
      const strays = names.filter((name, i) =>
        params[i] === "tree-node" && !free.delete(repaired[name])
      );
      for (const name of strays.slice(0, free.size)) {
        free.delete(repaired[name] = random.pick([...free]));
      }
      return repaired;
    },
  };
}
