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
export {
  callsAmong,
  callsOf,
  distinctCalls,
  risingCalls,
  whileFilled,
  withinTotal,
  withKnownKeys,
} from "./declaration/promises/calls.ts";
export { infix, postfix } from "./declaration/promises/expressions.ts";
export {
  acyclic,
  adjacency,
  asParents,
  connected,
  formingRoute,
  formingTree,
  treePlusEdge,
} from "./declaration/promises/graphs.ts";
export {
  allRepeatBut,
  atMostTimes,
  comparing,
  disjoint,
  distinctCells,
  distinctIn,
  mountain,
  oneRepeats,
  reachableEnd,
  rotated,
  sortedBy,
  sortedCells,
  sortedRowByRow,
  type Sorting,
  sumOf,
  unequalNeighbours,
  withMajority,
} from "./declaration/promises/lists.ts";
export {
  balanced,
  clockTime,
  noLeadingZero,
  palindrome,
  regexPattern,
  singleSpaced,
  withLetterAt,
} from "./declaration/promises/texts.ts";
export { ofHeight, shaped } from "./declaration/promises/trees.ts";
export {
  among,
  answerWithin,
  anyOfSeveral,
  isSame,
  occurring,
  powerOfTwo,
  prime,
  valuesIn,
  without,
} from "./declaration/promises/values.ts";
