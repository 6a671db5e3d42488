/**
 * Promises that many statements make, each as a wrapper around a node. A value that breaks one is
 * mended, since among long lists hardly any would keep it by chance.
 *
 * @example The edges of a tree with nodes from 0 to n - 1
 * ```ts
 * import { assertThrows } from "@std/assert";
 * import { formingTree } from "@shared/authoring/promises.ts";
 * import { defineProblem, int, list, size } from "@shared/authoring/schema.ts";
 *
 * const n = size(1, 100), edges = formingTree(list(list(int(0, n.minus(1)), 2), n.minus(1)), 0);
 * const heading = { id: "depth", title: "Depth", entry: "depth" };
 * const problem = defineProblem({ ...heading, input: { n, edges }, output: int() });
 * assertThrows(() => problem.parse("3 [[0,1],[1,0]]"), Error, "the edges of a tree");
 * ```
 * @module
 */
export * from "./declaration/promises/calls.ts";
export * from "./declaration/promises/expressions.ts";
export * from "./declaration/promises/graphs.ts";
export * from "./declaration/promises/lists.ts";
export * from "./declaration/promises/texts.ts";
export * from "./declaration/promises/trees.ts";
export * from "./declaration/promises/values.ts";
