import { assert, assertEquals } from "@std/assert";
import { generatorFor } from "./derived.ts";
import { hardInputs } from "./inputs/generated.ts";
import * as p from "./promises.ts";
import { defineProblem, grid, int, interval, list, size, tree, tuple, word } from "./schema.ts";
import { type Node, Scope } from "./declaration/node.ts";

const n = size(1, 200), row = tuple(int(0, 99), int(0, 99)), rows = list(row, [1, 200]);
const nodes = size(3, 200), pairs = list(tuple(int(0, n), int(0, n)), n);
const numbers = list(int(0, 999), [2, 200]),
  path = Array.from({ length: 99 }, (_, i) => [i, i + 1]);

/** A node, a value that it takes, and one that it refuses. */
const CASES: Record<string, [Node, unknown, unknown]> = {
  less: [list(p.comparing(row, 0, "<", 1), n), [[1, 2]], [[2, 2]]],
  unequal: [list(p.comparing(row, 0, "!=", 1), n), [[2, 1]], [[2, 2]]],
  column: [p.distinctIn(rows, [1]), [[1, 2], [1, 3]], [[1, 2], [3, 2]]],
  edges: [p.distinctIn(rows, [0, 1], { anyOrder: true }), [[1, 2], [1, 3]], [[1, 2], [2, 1]]],
  falling: [p.sortedBy(rows, { column: 1, descending: true }), [[1, 2], [5, 2]], [[2, 1], [1, 2]]],
  strictRows: [p.sortedBy(rows, { distinct: true }), [[1, 2], [1, 3]], [[1, 2], [1, 2]]],
  cells: [
    p.distinctCells(grid(int(1, 100), 10, size(1, 10))),
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((x) => [x]),
    Array(10).fill([1]),
  ],
  digits: [p.noLeadingZero(word("01", n)), "0", "01"],
  words: [p.singleSpaced(word("a ", n)), "a a", "a  a"],
  tree: [p.formingTree(pairs, 0), [[2, 0], [1, 2]], [[0, 1], [1, 0]]],
  parents: [p.asParents(list(int(-1, n.minus(1)), n)), [-1, 2, 0], [-1, 2, 1]],
  rotated: [p.rotated(list(int(0, 999), n, { sorted: true, distinct: true })), [2, 0, 1], [
    1,
    0,
    2,
  ]],
  rotatedRepeats: [p.rotated(list(int(0, 9), n, { sorted: true })), [1, 1, 0, 1], [1, 0, 1, 0]],
  mountain: [p.mountain(list(int(0, 999), [3, 200])), [0, 5, 0], [0, 5, 5, 0]],
  disjoint: [p.disjoint(list(interval(int(0, 999)), [0, 200])), [[4, 5], [1, 3]], [[1, 4], [4, 5]]],
  oneRepeats: [p.oneRepeats(numbers), [1, 0, 1, 1], [1, 1, 0, 0]],
  half: [p.oneRepeats(numbers, "half"), [1, 0, 1, 2], [1, 0, 1, 1]],
  single: [p.allRepeatBut(numbers, 3), [1, 0, 1, 1], [1, 0, 1]],
  twice: [p.atMostTimes(numbers, 2), [1, 0, 1, 0], [1, 0, 1, 1]],
  majority: [p.withMajority(numbers), [1, 0, 1], [1, 0, 1, 0]],
  brackets: [p.balanced(word("()a", [1, 200])), "(a())", "())("],
  connected: [p.connected(list(row, [99, 200]), 100, 0), path, path.with(5, [0, 1])],
  adjacency: [p.adjacency(list(list(int(0, n.minus(1)), [0, n]), n), "connected"), [[1], [0]], [
    [],
    [],
  ]],
  sortedCells: [p.sortedCells(grid(int(0, 9), 2, n)), [[1], [2]], [[2], [1]]],
  occurring: [p.occurring(word("ab", [2, 200]), ["a"], [2, 2], "b"), "aba", "aaa"],
  neighbours: [p.unequalNeighbours(list(int(0, 1), n)), [0, 1, 0], [0, 1, 1]],
  letterAt: [p.withLetterAt(word("ab", n), -1, "b"), "ab", "ba"],
  palindrome: [p.palindrome(word("ab", n)), "aba", "ab"],
  clock: [list(p.clockTime(word("0123456789:", 5)), n), ["23:59"], ["24:00"]],
  prime: [list(p.prime(int(2, 999)), n), [997], [91]],
  height: [p.ofHeight(tree(int(0, 9), [1, 200]), 2), [1, 2], [1, 2, null, 3]],
  perfect: [p.shaped(tree(int(0, 999), [1, 200], { sorted: true }), "perfect"), [2, 1, 3], [2, 1]],
  acyclic: [p.acyclic(rows), [[2, 1], [1, 0], [2, 0]], [[2, 1], [1, 0], [0, 2]]],
  sums: [p.infix(word("0123456789+-() ", n), { unaryMinus: true }), "-(12 - (-3))", "1+-2"],
  products: [p.infix(word("0123456789+-*/ ", n)), "7 / 2*3", "7/0"],
  overflow: [p.infix(word("0123456789+-*/() ", n)), "2147483646+1", "(2147483647+1)-5"],
  postfix: [p.postfix(int(-200, 200), n), ["2", "-7", "*"], ["2", "0", "/"]],
  jumps: [p.reachableEnd(list(int(0, 9), n)), [2, 0, 0], [1, 0, 1]],
  regex: [p.regexPattern(word("ab.*", n)), "a*.*", "a**"],
  rowByRow: [p.sortedRowByRow(grid(int(0, 9), 2, n)), [[1, 2], [3, 4]], [[1, 3], [2, 4]]],
  extraEdge: [
    p.treePlusEdge(list(list(int(1, nodes), 2), nodes), 1),
    [[1, 2], [2, 3], [1, 3]],
    [[1, 2], [2, 3], [2, 1]],
  ],
  route: [
    p.formingRoute(list(list(word("ABS", 1), 2), n), "S"),
    [["A", "B"], ["S", "A"]],
    [["S", "B"], ["S", "A"]],
  ],
};

for (const [name, [node, good, bad]] of Object.entries(CASES)) {
  Deno.test(`${name}: the promise is checked, and kept at full size`, () => {
    assertEquals(node.flaw(good, new Scope()), undefined);
    assert(node.flaw(bad, new Scope()));
    const heading = { id: name, title: name, entry: "f" };
    const generator = generatorFor(defineProblem({ ...heading, input: { node }, output: int() }));
    // A list of equal items cannot be mended into every promise.
    const built = [...hardInputs(generator)].map(({ name }) => name.slice("full-".length));
    const lacking = p.without(Object.keys(generator.hard), built);
    assertEquals(p.without(lacking, ["all-equal", "highest"]), []);
  });
}

Deno.test("a call that needs an item is left out while there is none", () => {
  const calls = "top push pop pop push top".split(" ").map((name): [string, []] => [name, []]);
  const kept = p.whileFilled(calls, {
    adding: ["push"],
    removing: ["pop"],
    needing: ["pop", "top"],
  });
  assertEquals(kept.map(([name]) => name), ["push", "pop", "push", "top"]);
});
