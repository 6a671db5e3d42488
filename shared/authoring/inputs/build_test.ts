import { assert, assertEquals } from "@std/assert";
import { times } from "../lists.ts";
import { Random } from "../random.ts";
import * as s from "../schema.ts";
import type { Fields } from "../declaration/define.ts";
import { planted } from "./planting.ts";
import { buildInput, dimensionsAt } from "./build.ts";

const HEADING = { id: "any", title: "Any", entry: "f" };
const define = (input: Fields) => s.defineProblem({ ...HEADING, input, output: s.int() });
const n = s.size(2, 300), node = s.int(0, n.minus(1));

const PROBLEMS = {
  scalars: define({ a: s.int(-5, 1e9), b: s.real(-1, 1), c: s.bool(), d: s.oneOf("x", "y") }),
  sum: define({ nums: s.list(s.int(-1e6, 1e6), [1, 300]), target: s.int() }),
  edges: define({
    n,
    edges: s.list(s.list(node, 2, { distinct: true }), [0, 900], { distinct: true }),
  }),
  weighted: define({ edges: s.list(s.tuple(node, node, s.int(1, 9)), n.minus(1)), n, from: node }),
  neighbours: define({ rows: s.list(s.list(node, [0, n.minus(1)], { distinct: true }), n) }),
  board: define({
    board: s.grid(s.oneOf(...s.LOWERCASE), [1, 20], s.size(1, 20)),
    text: s.word(s.LOWERCASE, [1, 30]),
  }),
  words: define({ text: s.word("ab", [0, 99]), words: s.list(s.word("ab", [1, 9]), [1, 99]) }),
  trees: define({
    a: s.tree(s.int(-9, 9), [0, 300]),
    b: s.tree(s.int(-9, 9), [0, 300]),
    k: s.int(),
  }),
  named: define({ root: s.tree(s.int(0, 999), n, { distinct: true }), p: s.treeNode() }),
  nodes: define({
    a: s.graph([0, 30]),
    b: s.randomList(s.int(0, 9), [0, 50]),
    c: s.naryTree(s.int(0, 9), [0, 50]),
    k: s.int(),
  }),
  calls: s.defineClass({
    ...HEADING,
    input: { room: s.int(1, 9) },
    calls: [1, 200],
    methods: {
      put: { input: { key: s.word("abc", [1, 5]) } },
      top: { input: {}, output: s.int() },
    },
  }),
};

// deno-lint-ignore no-explicit-any
function made(name: keyof typeof PROBLEMS, amount: number, extent: number, shape = {}): any[][] {
  return times(
    amount,
    (seed) => buildInput(PROBLEMS[name].declaration, shape, dimensionsAt(extent), `${seed}`),
  )
    .filter((args) => args !== undefined);
}

Deno.test("for each kind of value, most tries give an input, and it is valid and reads back", () => {
  for (const [name, problem] of Object.entries(PROBLEMS)) {
    const inputs = [3, 9, 60].flatMap((extent) => made(name as "sum", 60, extent)) as never[];
    assert(inputs.length > 120, `${name}: ${inputs.length}`);
    for (const args of inputs) {
      assertEquals(problem.declaration.breach(args), undefined);
      assertEquals(problem.parse(problem.format(args)), args);
    }
  }
});

Deno.test("one seed gives one structure at every size", () => {
  const isRun = ([nums]: number[][]) =>
    nums.length > 15 && nums.every((num, i) => num === nums[0] + i);
  const [short, long] = [20, 60].map((extent) => made("sum", 900, extent, { isPlanted: false }));
  const runs = [...long.keys()].filter((seed) => isRun(long[seed]));
  assert(runs.length > 0);
  assertEquals(runs.map((seed) => short[seed]).filter((args) => !isRun(args)), []);
});

Deno.test("graphs include ladders, and words are planted in the grid", () => {
  const isLadder = ([count, edges]: [number, number[][]]) =>
    edges.length === 2 * count - 3 && edges.every(([a, b]) => Math.abs(a - b) <= 2);
  assert(made("edges", 300, 30).some((args) => isLadder(args as never)));
  const fits = ([board, text]: [string[][], string]) =>
    new Set(text).size > 5 && [...text].every((letter) => board.flat().includes(letter));
  assert(made("board", 300, 4).some((args) => fits(args as never)));
});

Deno.test("planting a long list in each of many rows stays within a bound", () => {
  const { declaration } = define({
    nums: s.list(s.int(0, 9), [1, 2000]),
    rows: s.list(s.tuple(s.int(0, 9), s.int(0, 9)), [1, 2000]),
  });
  const args = [times(2000, () => 1), times(2000, () => [1, 2])];
  const sizes = times(12, (seed) => {
    const random = new Random(`${seed}`);
    const rows = planted(declaration, args, { plan: random, noise: random })?.[1] as number[][];
    return rows?.flat().length ?? 0;
  });
  assert(Math.max(...sizes) > 10_000 && Math.max(...sizes) < 60_000, `${sizes}`);
});
