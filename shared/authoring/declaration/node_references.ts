/** Arguments and answers that name a node of another argument. */
import type { Typed } from "./output.ts";
import { isReference, leavesOf, REFERENCES, type Shape } from "./shape.ts";
import type { Terms } from "./declaration.ts";
import { type Flaw, flawIn, inside, type Node, type Size } from "./node.ts";
import { int } from "./numbers.ts";
import { tally } from "./ordering.ts";

/**
 * The node with this value in the first tree. As arguments, such nodes are in the tree and differ
 * from each other. As an answer, it must be that very node, or null.
 */
export function treeNode(value: Node<number> = int()): Node<number> {
  return { ...value, shape: "tree-node", limits: () => [] };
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

/** Throws if a node is named where no call could find it. */
export function checkReferences(params: Shape[], result: Shape): void {
  for (const [i, shape] of [...params, result].entries()) {
    for (const leaf of leavesOf(shape).filter(isReference)) {
      const isPlaced = leaf === "tree-node" || i === params.length - (leaf === "cycle-at" ? 1 : 0);
      if (leaf === shape && isPlaced && params.includes(REFERENCES[leaf])) continue;
      throw new RangeError(
        `A ${leaf} needs a ${REFERENCES[leaf]} argument, and cannot be inside a list. ` +
          "A cycle-at is the last argument, and a list-node is an answer",
      );
    }
  }
}

/** The "tree-node" arguments that name no node of their own, and the values that they could take. */
function strayNodes(params: Shape[], args: unknown[]): { strays: number[]; free: Set<unknown> } {
  const counts = tally(args[params.indexOf("tree")] as unknown[]);
  const free = new Set(
    [...counts.keys()].filter((value) => value !== null && counts.get(value) === 1),
  );
  const strays = [...params.keys()].filter((i) =>
    params[i] === "tree-node" && !free.delete(args[i])
  );
  return { strays, free };
}

export function strayTreeNode(params: Shape[], args: unknown[]): Flaw | undefined {
  const [stray] = params.includes("tree-node") ? strayNodes(params, args).strays : [];
  const wanted = "the value of one node of the tree, which no other argument names";
  return stray === undefined ? undefined : inside(stray, flawIn(args[stray], wanted));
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
    repair(input, random) {
      const repaired = { ...terms.repair?.(input, random) ?? input };
      const { strays, free } = strayNodes(params, names.map((name) => repaired[name]));
      for (const i of strays.slice(0, free.size)) {
        free.delete(repaired[names[i]] = random.pick([...free]));
      }
      return repaired;
    },
  };
}
