import { assert, assertEquals, assertThrows } from "@std/assert";
import type { Fields } from "../declaration/define.ts";
import { generatorFor } from "../derived.ts";
import { times } from "../lists.ts";
import { Random } from "../random.ts";
import * as s from "../schema.ts";
import { fullSizeInputs } from "./generated.ts";
import { padding } from "./sequences.ts";

const HEADING = { id: "any", title: "Any", entry: "f" };
const generatorOf = (input: Fields) =>
  generatorFor(s.defineProblem({ ...HEADING, input, output: s.int() }));
const built = (input: Fields, shape: string, n: number) =>
  generatorOf(input).hard[shape](new Random(shape), n);
const n = s.size(1, 1000), node = s.int(0, n.minus(1)), nums = s.list(s.int(-1e9, 1e9), n);

Deno.test("a list at its limit is all 0, all lowest and all highest, each once", () => {
  const equal = [...fullSizeInputs(generatorOf({ nums }))].map(({ args }) => args[0] as number[])
    .filter((all) => all.length === 1000 && new Set(all).size === 1);
  assertEquals(equal.map(([value]) => value), [1e9, -1e9, 0]);
});

Deno.test("a generator keeps the derived shapes that it names, and refuses an unknown name", () => {
  const problem = s.defineProblem({ ...HEADING, input: { nums }, output: s.int() });
  const { hard } = generatorFor(problem, { keep: ["falling"], hard: { own: () => [[1]] } });
  assertEquals(Object.keys(hard), ["falling", "own"]);
  assertThrows(() => generatorFor(problem, { keep: ["snake"] }), Error, 'keep names "snake"');
});

Deno.test("a plateau has a high and a low value at each end, at any size", () => {
  assertEquals(built({ nums }, "plateau", 7), [[2, 0, 1, 1, 1, 0, 2]]);
  assertEquals(built({ nums }, "plateau", 1000), [[2, 0, ...times(996, () => 1), 0, 2]]);
});

Deno.test("each length and each count grows with n", () => {
  const input = { nums, text: s.word("ab", [1, 500]), k: s.int(0, n), sum: s.int(0, 4000) };
  for (const size of [100, 1000]) {
    const [all, text, k, sum] = built(input, "rising", size) as [number[], string, number, number];
    assertEquals([all.length, text.length, k, sum], [size, size / 2, size / 2, 4 * size]);
  }
});

Deno.test("trees, graphs, grids and calls have shapes of their own", () => {
  const root = s.tree(s.int(0, 9), n), edges = s.list(s.list(node, 2), [0, 2000]);
  assertEquals(built({ root }, "right-skewed", 3), [[0, null, 1, null, 2]]);
  assertEquals(built({ n, edges, from: node, to: node }, "path", 6), [3, [[0, 1], [1, 2]], 0, 2]);
  const map = s.grid(s.oneOf(".", "#"), s.size(1, 9), s.size(1, 9));
  const [rows] = built({ map }, "low-corridor", 3) as string[][][];
  assertEquals(rows.map((row) => row.join("")), ["...", "##.", "..."]);
  const methods = { put: { input: { key: s.int(0, 99) } }, top: { input: {}, output: s.int() } };
  const { hard } = generatorFor(s.defineClass({ ...HEADING, input: {}, calls: [1, 99], methods }));
  assertEquals(hard["rising-in-phases"](new Random(""), 4), [
    ["f", "put", "put", "top", "top"],
    [[], [0], [1], [], []],
  ]);
});

Deno.test("padding repeats one item, and keeps the others once each, in order", () => {
  const all = new Set(times(20, (seed) => times(5, padding(3, 5, new Random(`${seed}`))).join("")));
  assert(all.size === 3 && all.isSubsetOf(new Set(["00012", "01112", "01222"])));
});
