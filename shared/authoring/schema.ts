/**
 * All that a `problem.ts` needs. `docs/declarations.md` explains each part.
 *
 * @example A list, and a number that its length bounds
 * ```ts
 * import { assertEquals, assertThrows } from "@std/assert";
 * import { defineProblem, int, list, size } from "@shared/authoring/schema.ts";
 *
 * const n = size(1, 100);
 * const problem = defineProblem({
 *   id: "first-few",
 *   title: "First Few",
 *   entry: "firstFew",
 *   input: { nums: list(int(-9, 9), n), k: int(0, n) },
 *   output: list(int()),
 * });
 * assertEquals(problem.parse("nums = [4, 5], k = 1"), [[4, 5], 1]);
 * assertThrows(() => problem.parse("[4,5]\n3"), Error, "line 2: found 3");
 * ```
 * @module
 */
export { copyOf, inPlace, typed, unordered, within } from "./declaration/output.ts";
export { defineCodec, defineProblem } from "./declaration/define.ts";
export { defineClass } from "./declaration/define_class.ts";
export { graph, naryTree, randomList } from "./declaration/linked_nodes.ts";
export { grid, interval, linkedList, list, LOWERCASE, word } from "./declaration/lists.ts";
export { only } from "./declaration/node.ts";
export { cycleAt, listNode, treeNode } from "./declaration/node_references.ts";
export { bool, calc, int, oneOf, real, size } from "./declaration/numbers.ts";
export { tree } from "./declaration/trees.ts";
export { tuple } from "./declaration/tuples.ts";
