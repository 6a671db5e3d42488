import { assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { assertType, type IsExact } from "@std/testing/types";
import { ListNode, TreeNode } from "../../nodes.ts";
import { answerOf, type Entry } from "../call.ts";
import type { Problem } from "../contract.ts";
import { mismatch, tidyAnswer, type Typed } from "./output.ts";
import * as s from "../schema.ts";
import { Oversized } from "./shape.ts";

const HEADING = { id: "a", title: "A", entry: "f" }, numbers = s.list(s.int());
const giving = (output: Typed) => s.defineProblem({ ...HEADING, input: { nums: numbers }, output });
const answer = (output: Typed, solve: Entry) => answerOf(giving(output).signature, solve, [[1, 2]]);

Deno.test("a wrong answer says where it first differs, and a right one in another form passes", () => {
  const table = s.list(numbers);
  for (
    const [output, expected, actual, reason] of [
      [s.int(), "1", "2", ""],
      [table, "[[1],[2,3]]", "[[1],[2,4]]", "At [1][1], expected 3 but got 4"],
      [numbers, "[1,2]", "[1]", "At [1], expected 2 but got nothing: 1 item in place of 2"],
      [numbers, "[1]", '["1"]', 'Got at [0]: "1" (not a number)'],
      [s.unordered(table), "[[1,2],[3]]", "[[3],[1,2]]", undefined],
      [s.unordered(table), "[[1,2],[3]]", "[[3],[2,1]]", "At [1], [2,1] does not belong"],
      [s.unordered(table, 2), "[[1,2],[3]]", "[[3],[2,1]]", undefined],
      [s.unordered(table, 2), "[[10,-2,9],[]]", "[[],[9,10,-2]]", undefined],
      [s.unordered(table, 2), "[[1,12]]", "[[2,11]]", "At [0], [2,11] does not belong"],
      [s.unordered(numbers), "[1,2]", "[1,1]", "At [1], 1 comes too often"],
      [s.unordered(numbers), "[1,1]", "[1]", "1 is missing"],
      [s.within(1e-5), "0.5", "0.500009", undefined],
      [s.within(1e-5), "0.5", "0.50002", "Expected 0.5, within 0.00001, but got 0.50002"],
      [s.within(1e-5), "0.5", "NaN", ""],
      [s.within(0.1), "50", "54", undefined],
      [s.within(0.1, s.real(), "absolute"), "50", "54", "Expected 50, within 0.1, but got 54"],
    ] as [Typed, string, string, string | undefined][]
  ) assertEquals(mismatch(giving(output), [[]], expected, actual), reason, actual);
});

Deno.test("a graph's neighbours may come in any order, after a round trip too", () => {
  const definition = { ...HEADING, input: { node: s.graph() } };
  for (
    const problem of [
      s.defineProblem({ ...definition, output: s.copyOf("node") }),
      s.defineCodec({ ...definition, decoder: "g" }),
    ]
  ) {
    const right = "[[2,3],[1],[1]]";
    assertEquals(mismatch(problem, [], right, "[[3,2],[1],[1]]"), undefined);
    assertStringIncludes(mismatch(problem, [], right, "[[2],[1,3],[2]]")!, "At [0]");
  }
});

Deno.test("an argument that is changed in place may be compared as a bare node says", () => {
  const problem = giving(s.inPlace("nums", numbers));
  assertEquals(mismatch(problem, [[]], "[1,2]", "[2,1]"), "At [0], expected 1 but got 2");
});

Deno.test("a checker sees typed, named arguments, and only answers of the right type", () => {
  const problem = s.defineProblem({
    ...HEADING,
    input: { nums: numbers, name: s.word() },
    output: s.int(),
    check(input, _, actual) {
      assertType<IsExact<typeof input, { nums: number[]; name: string }>>(true);
      return input.nums.includes(actual) ? undefined : "It is not in the list";
    },
  });
  assertEquals(["2", "3", "[2]"].map((actual) => mismatch(problem, [[1, 2], ""], "1", actual)), [
    undefined,
    "It is not in the list",
    "Got [ 2 ] (not a number)",
  ]);
});

Deno.test("nodes, typed arrays and changed arguments are written as plain lists", () => {
  assertEquals(answer(s.linkedList(s.int()), () => new ListNode(1, new ListNode(2))), "[1,2]");
  assertEquals(answer(s.tree(s.int()), () => new TreeNode(1, null, new TreeNode(2))), "[1,null,2]");
  assertEquals(answer(s.tree(s.int()), () => null), "[]");
  assertEquals(answer(numbers, () => new Int32Array(2)), "[0,0]");
  assertEquals(answer(s.inPlace("nums"), (nums: number[]) => void nums.reverse()), "[2,1]");
  assertEquals(answer(s.word(), () => "a"), '"a"');
});

Deno.test("an answer that loops, has the wrong type or is huge never looks right", () => {
  const ring = new ListNode(1, new ListNode(2)), knot = new TreeNode();
  [ring.next!.next, knot.left] = [ring, knot];
  assertEquals(answer(s.linkedList(s.int()), () => ring), "a list that loops");
  assertStringIncludes(answer(s.tree(s.int()), () => knot), "a tree that loops");
  assertStringIncludes(answer(s.linkedList(s.int()), () => [1]), "not a ListNode");
  assertEquals(answer(s.list(numbers), () => [[1], [NaN]]), "at [1][0]: NaN (not a number)");
  const row = Array(1e5).fill(0);
  assertThrows(() => answer(s.list(numbers), () => Array(1e5).fill(row)), Oversized);
});

Deno.test("a class is driven call by call, and a wrong result names its call", () => {
  const problem = s.defineClass({
    ...HEADING,
    input: {},
    calls: [1, 9],
    methods: { add: { input: { n: s.int() } }, all: { input: {}, output: s.unordered(numbers) } },
  });
  class Bag {
    items: number[] = [];
    add = (n: number) => this.items.push(n);
    all = () => this.items;
  }
  const args = problem.parse('["f","add","all","add","all"] [[],[1],[],[2],[]]');
  const expected = answerOf(problem.signature, Bag, args);
  assertEquals(expected, "[null,null,[1],null,[1,2]]");
  assertEquals(mismatch(problem, args, expected, "[null,null,[1],null,[2,1]]"), undefined);
  assertEquals(
    mismatch(problem, args, expected, "[null,null,[1],null,[2]]"),
    "Call 4, all(): 1 is missing",
  );
});

Deno.test("an answer is read as other languages print it", () => {
  for (
    const [output, text, tidy] of [
      [s.bool(), "True\r\n", "true"],
      [s.within(1e-5), "2.50000", "2.5"],
      [s.list(s.word()), "['a', 'b']", '["a","b"]'],
      [s.tree(s.int()), "[1, None, 2]", "[1,null,2]"],
      [numbers, "1 2 3\n", "[1,2,3]"],
      [s.word(), "abc\n", '"abc"'],
      [s.word(), "12", '"12"'],
      [s.int(), "1 1", "1 1"],
    ] as [Typed, string, string][]
  ) assertEquals(tidyAnswer(giving(output) as Problem, text), tidy);
});
