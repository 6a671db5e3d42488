/** LeetCode has one name, `_Node`, for three classes. A problem's signature says which it means. */
import { GraphNode, NaryNode, RandomListNode } from "../../nodes.ts";
import type { Signature } from "../call.ts";
import { leavesOf } from "./shape.ts";

const CLASSES = { graph: GraphNode, "random-linked": RandomListNode, "n-ary": NaryNode };

/** The class to preload as `_Node` and `Node`, if any. Its `name` is its name in `nodes.ts`. */
export function nodeClassOf(
  signature: Signature,
): typeof CLASSES[keyof typeof CLASSES] | undefined {
  const shapes: string[] = [signature, ...Object.values(signature.methods ?? {})]
    .flatMap(({ params, result }) => [...params, result]).flatMap(leavesOf);
  return Object.entries(CLASSES).find(([shape]) => shapes.includes(shape))?.[1];
}
