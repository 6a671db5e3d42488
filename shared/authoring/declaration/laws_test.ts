import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import type { Problem } from "../contract.ts";
import { generatorFor } from "../derived.ts";
import { fullSizeInputs, seededInputs, tinyInputs } from "../inputs/generated.ts";
import * as s from "../schema.ts";
import { refusal } from "../suite.ts";
import type { Fields } from "./define.ts";

const HEADING = { id: "law", title: "Law", entry: "f" };
const define = (input: Fields, more = {}) =>
  s.defineProblem({ ...HEADING, input, output: s.int(), ...more });
const n = s.size(1, 300), rows = s.size(1, 20), cols = s.size(2, 30, { cap: 40 });

const PROBLEMS: Record<string, Problem> = {
  scalars: define({ a: s.int(-5, 1e9), b: s.real(-1, 1), c: s.bool(), d: s.oneOf("x", "y") }),
  window: define({ nums: s.list(s.int(-99, 99), n), k: s.int(1, n) }),
  parallel: define({ a: s.list(s.int(0, 9), n), b: s.word("xy", n) }),
  increasing: define({ nums: s.list(s.int(0, 400), n, { sorted: true, distinct: true }) }),
  graph: define({
    edges: s.list(s.list(s.int(0, n.minus(1)), 2, { distinct: true }), [0, 200], {
      distinct: true,
    }),
    n,
  }),
  grid: define({ map: s.grid(s.oneOf("0", "1"), rows, cols), row: s.int(0, rows.minus(1)) }),
  area: define({ map: s.grid(s.int(0, 9), rows, s.size(1, s.calc([rows], (r) => 60 / r))) }),
  words: define({ words: s.list(s.word('a"\\', [0, 5]), [1, 9]) }),
  intervals: define({ spans: s.list(s.interval(s.int(0, 50)), [1, 99]) }),
  pairs: define({
    pairs: s.list(
      s.only(s.tuple(s.int(0, 9), s.word("ab", [1, 3])), "even", ([a]) => a % 2 === 0),
      [1, 5],
    ),
  }),
  linked: define({ head: s.linkedList(s.int(-9, 9), [0, 50]) }),
  tree: define({ root: s.tree(s.int(-9, 9), [0, 200]) }),
  search: define({
    root: s.tree(s.int(0, 999), n, { sorted: true, distinct: true }),
    k: s.int(1, n),
  }),
  graphNodes: define({ node: s.graph([0, 30]) }),
  sizedGraph: define({ node: s.graph(rows), k: s.int(1, rows) }),
  randomList: define({ head: s.randomList(s.int(-9, 9), [0, 50]) }),
  sizedRandomList: define({ head: s.randomList(s.int(-9, 9), n) }),
  cycle: define({ head: s.linkedList(s.int(-9, 9), n), pos: s.cycleAt(n) }),
  treeNodes: define({
    root: s.tree(s.int(0, 999), [2, 200], { distinct: true }),
    p: s.treeNode(),
    q: s.treeNode(),
  }),
  nary: define({ root: s.naryTree(s.int(0, 9), [0, 200], { height: 5 }) }),
  sizedNary: define({ root: s.naryTree(s.int(0, 999), n, { distinct: true }) }),
  promised: s.defineProblem({
    ...HEADING,
    input: { nums: s.list(s.int(0, 1e6), n), target: s.int(0, 1e6) },
    where: ({ nums, target }) => nums.includes(target),
    repair: ({ nums }, random) => ({ nums, target: random.pick(nums) }),
    output: s.int(),
  }),
  calls: s.defineClass({
    ...HEADING,
    input: { room: s.int(1, 9) },
    calls: [1, 200],
    methods: { put: { input: { key: s.int(0, 99) } }, top: { input: {}, output: s.int() } },
  }),
};

for (const [name, problem] of Object.entries(PROBLEMS)) {
  const generator = generatorFor(problem);
  const some = () => [...Iterator.from(seededInputs(generator)).take(60)].map(({ args }) => args);
  const assertSound = (args: unknown[]) => {
    assertEquals(problem.breach(args), undefined, problem.format(args));
    assertEquals(problem.parse(problem.format(args)), args);
  };

  Deno.test(`${name}: what is made is valid, reads back, and reaches each upper limit`, () => {
    const tiny = [...Iterator.from(tinyInputs(generator)).take(150)].map(({ args }) => args);
    const all = [...tiny, ...some(), ...[...fullSizeInputs(generator)].map(({ args }) => args)];
    all.forEach(assertSound);
    assertEquals([new Set(tiny.map(problem.format)).size, some().length], [tiny.length, 60]);
    assert(tiny.length > 20);
    for (const limit of problem.limits.filter(({ name }) => /^\w+\.length/.test(name))) {
      assert(all.some((args) => limit.measure(args).includes(limit.max)), limit.name);
    }
  });

  Deno.test(`${name}: shrinking keeps an input valid, and ends near the simplest`, () => {
    const [simplest] = generator.tiny(), length = (args: unknown[]) => problem.format(args).length;
    for (let args of some().slice(0, 12)) {
      for (
        let next;
        (next = Iterator.from(generator.shrink(args)).find((other) =>
          length(other) < length(args)
        ));
      ) {
        assertSound(args = next);
      }
      assert(length(args) <= length(simplest) + 6, problem.format(args));
    }
  });
}

Deno.test("tiny inputs come simplest first", () => {
  const inputs = generatorFor(define({ nums: s.list(s.int(-9, 9), [0, 9]) })).tiny();
  assertEquals([...Iterator.from(inputs).take(5)], [[[]], [[0]], [[0, 0]], [[1]], [[0, 0, 0]]]);
});

Deno.test("a text that breaks the declaration is refused on its own line, with the place", () => {
  for (
    const [name, text, message] of [
      [
        "window",
        "[1,\n100]\n1",
        "line 2: found 100, wanted a whole number from -99 to 99 for nums[1]",
      ],
      ["window", "[1,2]\n\n3", "line 3: found 3, wanted a whole number from 1 to 2 for k"],
      ["window", "[1.000]\n1", 'found "1.000", wanted a whole number'],
      ["window", "[1,000]\n1", 'found "000"'],
      ["window", "[]\n1", "found a length of 0, wanted a length from 1 to 300 for nums"],
      ["window", `[${"1,".repeat(1e7)}`, "found more than"],
      ["window", "[1,\n[2]]", 'line 2: found "[2]]", wanted a whole number'],
      ["calls", `["f"] ${"[".repeat(999)}`, "lists within each other"],
      ["parallel", '[1]\n"xx"', 'line 2: found "xx", wanted text with a length of 1'],
      ["parallel", '[1]\n"z"', 'wanted only "xy" for b'],
      ["increasing", "0\n2\n2", "line 3: found 2, wanted more than 2"],
      ["graph", "[[0,1],[0,1]] 2", "wanted no repeats for edges[1]"],
      ["grid", '[["0","0"],\n["0"]] 0', "line 2: found a length of 1"],
      ["tree", "[1,null,null,2]", "every value has a parent"],
      ["graphNodes", "adjList = [[2],\n[]]", "line 1: found [2], wanted node 2 to list node 1"],
      ["graphNodes", "[[],[]]", "wanted a connected graph"],
      ["graphNodes", "[[1]]", "other than 1 itself"],
      ["randomList", "[[1,null],\n[2,2]]", "line 2: found [2,2], wanted [value, null or an index"],
      ["cycle", "head = [1,2], pos = 2", "from -1 to 1 for pos"],
      ["treeNodes", "[1,2]\n1\n3", "line 3: found 3, wanted the value of one node of the tree"],
      ["treeNodes", "[1,2]\n1\n1", "which no other argument names"],
      ["nary", "[1,2]", "a null before each node's children"],
      ["nary", "[1,null,1,null,1,null,1,null,1,null,1]", "at most 5 levels"],
      ["search", "[1,2] 1", "wanted more than 2"],
      ["calls", '["f","pop"]\n[[1],[]]', 'line 1: found "pop", wanted one of the methods'],
      [
        "calls",
        '["f","put"]\n[[1],\n[-1]]',
        "line 3: found -1, wanted a whole number from 0 to 99 for call 1",
      ],
      ["calls", '["f","put"]\n[[1]]', "line 2: found [[1]], wanted 2 lists"],
    ]
  ) assertStringIncludes(refusal(PROBLEMS[name], text), message);
});

Deno.test("pairs are told apart whatever their size", () => {
  const parts = [0, 1, -1, 32_767, 32_768, 65_536, 2 ** 32];
  const pairs = parts.flatMap((a) => parts.map((b) => [a, b]));
  const problem = define({
    pairs: s.list(s.list(s.int(-1, 2 ** 32), 2), [0, 99], { distinct: true }),
  });
  assertEquals(problem.parse(JSON.stringify(pairs)), [pairs]);
  for (const pair of pairs) {
    assertStringIncludes(refusal(problem, JSON.stringify([...pairs, pair])), "no repeats");
  }
});

Deno.test("a size past its limit is read up to its cap, and a broken promise is read too", () => {
  const wide = (length: number) => `${JSON.stringify([Array(length).fill("0")])} 0`;
  assertStringIncludes(PROBLEMS.grid.breach(PROBLEMS.grid.parse(wide(40)))!, "is 40");
  assertStringIncludes(refusal(PROBLEMS.grid, wide(41)), "from 2 to 40");
  assertStringIncludes(PROBLEMS.promised.breach(PROBLEMS.promised.parse("[1] 2"))!, "promise");
});

Deno.test("a promise that nothing keeps ends the streams, and does not hang them", () => {
  const generator = generatorFor(define({ a: s.int(0, 1e9) }, { where: () => false }));
  assertEquals([...generator.tiny(), ...seededInputs(generator), ...fullSizeInputs(generator)], []);
});

Deno.test("a large number shrinks in a few bold steps", () => {
  const { shrink } = generatorFor(
    define({ coins: s.list(s.int(1, 99), [1, 9]), sum: s.int(0, 10_000) }),
  );
  let args: unknown[] = [[1], 10_000], steps = 0;
  const isSimpler = ([, sum]: unknown[]) =>
    sum as number > 20 && sum as number < (args[1] as number);
  for (let next; (next = Iterator.from(shrink(args)).find(isSimpler)); steps++) args = next;
  assertEquals([args, steps < 15], [[[1], 21], true]);
});
