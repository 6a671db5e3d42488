import { assert, assertEquals } from "@std/assert";
import type { Problem } from "../contract.ts";
import { generatorFor } from "../derived.ts";
import { fullSizeInputs, seededInputs } from "../inputs/generated.ts";
import type { Typed } from "../declaration/output.ts";
import { sceneToSvg } from "./scene_svg.ts";
import { sceneToText } from "./scene_text.ts";
import * as s from "../schema.ts";
import type { Fields } from "../declaration/define.ts";
import { shapePicture } from "./shape_picture.ts";

const HEADING = { id: "drawn", title: "Drawn", entry: "f" };
const define = (input: Fields, output: Typed = s.int()) =>
  s.defineProblem({ ...HEADING, input, output });
const n = s.size(1, 60), m = s.size(1, 60), TABLE = s.list(s.list(s.int()));

const PROBLEMS = {
  list: define({ nums: s.list(s.int()), k: s.int() }),
  words: define({ words: s.list(s.word("ab<\x1b", [0, 30])) }),
  map: define({ map: s.list(s.word(".#", m), n) }),
  grid: define({ image: s.grid(s.int(0, 99), n, m) }, TABLE),
  ragged: define({ rows: s.list(s.list(s.int(), [0, 5]), [0, 9]) }),
  linked: define({ lists: s.list(s.linkedList(s.int(), [0, 9]), [0, 9]) }, s.linkedList(s.int())),
  tree: define({ root: s.tree(s.int(-99, 99)) }, TABLE),
  nary: define({ root: s.naryTree(s.int(-99, 99)) }),
  cycle: define({ head: s.linkedList(s.int(), n), pos: s.cycleAt(n) }),
  graph: define({ node: s.graph([0, 20]) }),
  random: define({ head: s.randomList(s.int(), [0, 60]) }),
  edges: define({ n, edges: s.list(s.list(s.int(0, n.minus(1)), 2), [0, 20]) }),
  flights: define({ flights: s.list(s.list(s.int(0, 20), 3), [0, 20]) }),
  intervals: define({ spans: s.list(s.interval(s.int())) }, s.unordered(TABLE)),
};

function drawn(problem: Problem, input: string, answer?: string) {
  const picture = shapePicture(problem, answer === undefined ? undefined : () => answer);
  return sceneToText(picture(...problem.parse(input)));
}

Deno.test("each shape has its own figure", async (t) => {
  for (
    const [name, input, answer] of [
      ["list", "[2,-7,11] 9"],
      ["words", '["ab","ba","a"]'],
      ["map", '["#..",".##"]'],
      ["grid", "[[1,1,0],[10,0,1]]", "[[2,2,0],[10,0,1]]"],
      ["ragged", "[[1],[],[2,3]]"],
      ["linked", "[[1,4],[2]]", "[1,2,4]"],
      ["tree", "[3,9,20,null,-1,15,7]", "[[3],[9,20],[-1,15,7]]"],
      ["edges", "6 [[0,1],[1,2],[0,2],[1,4],[3,4]]"],
      ["flights", "[[0,1,10],[1,0,5],[0,2,7],[2,2,1]]"],
      ["graph", "[[2,4],[1,3],[2,4],[1,3]]"],
      ["random", "[[7,null],[13,0],[11,3],[10,2]]"],
      ["intervals", "[[1,3],[2,6],[8,8],[10,12]]", "[[1,6],[8,8],[10,12]]"],
    ] as const
  ) await t.assertSnapshot(drawn(PROBLEMS[name], input, answer).join("\n"), { name });
});

Deno.test("scalars, calls, two numbers, and empty or huge lists give no lines at all", () => {
  const calls = s.defineClass({
    ...HEADING,
    input: {},
    calls: [1, 9],
    methods: { add: { input: { nums: s.list(s.int()) } } },
  });
  assertEquals(drawn(define({ a: s.int(), b: s.word() }), '1 "ab"', "1"), []);
  assertEquals(drawn(calls, '["f","add"] [[],[[1,2]]]', "[null,null]"), []);
  assertEquals(drawn(PROBLEMS.list, "[] 1"), []);
  assertEquals(drawn(PROBLEMS.list, "[3,4] 1"), []);
  assertEquals(drawn(PROBLEMS.linked, "[[0,0]]", "[0,0]"), []);
  assertEquals(drawn(PROBLEMS.list, `[${Array(900).fill(1)}] 1`), []);
});

Deno.test("any input is drawn within the screen, and its text stays text", () => {
  for (const problem of Object.values(PROBLEMS)) {
    const generator = generatorFor(problem);
    for (
      const { args } of [
        ...Iterator.from(seededInputs(generator)).take(40),
        ...fullSizeInputs(generator),
      ]
    ) {
      const scene = shapePicture(problem)(...args), svg = sceneToSvg(scene);
      const lines = sceneToText(scene, { width: 60, height: 10 });
      assert(lines.every((line) => line.length <= 60 && !line.includes("\x1b")), lines.join("\n"));
      assert(
        !/NaN|undefined|Infinity/.test(svg + lines) && !/<[ab<]/.test(svg),
        problem.format(args),
      );
    }
  }
});

Deno.test("an n-ary tree has a branch to each child, and a cycle shows where it leads", () => {
  assertEquals(drawn(PROBLEMS.nary, "[1,null,2,3,4,5,null,6]").slice(-3), [
    "  ┌─┬─1─┬─┐",
    "┌─2 3   4 5",
    "6",
  ]);
  assertEquals(drawn(PROBLEMS.cycle, "[7,8,9] 1").slice(-2), ["    ┌◀──┐", "7 → 8 → 9"]);
});
