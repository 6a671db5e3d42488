import { assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import * as nodes from "../../nodes.ts";
import { answerOf, type Entry, entryIn, prepareCall, selfReference } from "../call.ts";
import type { Problem } from "../contract.ts";
import { mismatch, tidyAnswer } from "./output.ts";
import * as s from "../schema.ts";

const HEADING = { id: "law", title: "Law", entry: "f" };
const answer = (problem: Problem, text: string, solve: Entry) =>
  answerOf(problem.signature!, solve, problem.parse(text));

Deno.test("a copy shares no node with its input, and leaves it as it was", () => {
  const problem = s.defineProblem({
    ...HEADING,
    input: { head: s.randomList(s.int()) },
    output: s.copyOf("head"),
  });
  const text = "[[7,null],[8,0]]", copy = (head: nodes.RandomListNode) => structuredClone(head);
  const solutions: [string, (head: nodes.RandomListNode) => unknown][] = [
    [text, copy],
    ["a node of the input, not a copy", (head) => head],
    ["a node of the input, not a copy", (head) => ({ ...copy(head), random: head })],
    ["a copy, but the input was changed", (head) => [copy(head), head.next = null][0]],
    ["a copy, but the input was changed", (head) => [copy(head), head.next = head][0]],
    ["a random pointer to a node outside the list", (head) => ({ ...copy(head) })],
  ];
  for (const [expected, solve] of solutions) assertEquals(answer(problem, text, solve), expected);
  assertEquals(selfReference(problem.signature)!(problem.parse(text)), text);
});

Deno.test("a copied graph has each node once, and its neighbours in any order", () => {
  const problem = s.defineProblem({
    ...HEADING,
    input: { node: s.graph() },
    output: s.copyOf("node"),
  });
  const text = "[[2,3],[1],[1]]", args = problem.parse(text);
  assertEquals(answer(problem, text, structuredClone), text);
  assertEquals(answer(problem, "[]", structuredClone), "[]");
  assertEquals(mismatch(problem, args, text, "[[3,2],[1],[1]]"), undefined);
  assertStringIncludes(mismatch(problem, args, text, "[[2,3],[1],[]]")!, "At [2][0]");
  const twice = (node: nodes.GraphNode) => ({ ...structuredClone(node) });
  assertStringIncludes(answer(problem, text, twice), "once each");
  assertStringIncludes(problem.starter, "import { GraphNode as _Node }");
});

Deno.test("a node named by its value is the tree's own, going in and coming out", () => {
  const problem = s.defineProblem({
    ...HEADING,
    input: { root: s.tree(s.int()), p: s.treeNode() },
    output: s.treeNode(),
  });
  const ask = (solve: (root: nodes.TreeNode, p: nodes.TreeNode) => unknown) =>
    answer(problem, "root = [1,2,3], p = 3", solve);
  assertEquals(ask((root, p) => root.right === p ? root.left : null), "2");
  assertEquals(ask(() => null), "null");
  assertEquals(ask((_, p) => new nodes.TreeNode(p.val)), "a node that is not in the tree");
  assertEquals(ask((_, p) => p.val), "3 (not a TreeNode | null)");
  assertThrows(
    () => s.defineProblem({ ...HEADING, input: { p: s.treeNode() }, output: s.int() }),
    RangeError,
    "needs a tree argument",
  );
});

Deno.test("a cycle's position closes the list, and is not passed", () => {
  const n = s.size(0, 9);
  const problem = s.defineProblem({
    ...HEADING,
    input: { head: s.linkedList(s.int(), n), pos: s.cycleAt(n) },
    output: s.listNode(),
  });
  const afterTail = (...args: nodes.ListNode[]) => args.length === 1 && args[0].next!.next!.next;
  assertEquals(answer(problem, "[5,5,5] 1", afterTail), "1");
  assertEquals(answer(problem, "[5,5,5] -1", afterTail), "-1");
  assertEquals(tidyAnswer(problem, "tail connects to node index 1"), "1");
  assertEquals(tidyAnswer(problem, "no cycle"), "-1");
  assertStringIncludes(problem.starter, "f(head: ListNode | null): ListNode | null");
});

Deno.test("an n-ary tree is read and written as on the site", () => {
  const levels = [1, null, 3, 2, 4, null, null, 5, 6], root = nodes.toNaryTree(levels)!;
  assertEquals(root.children.map(({ children }) => children.length), [0, 2, 0]);
  assertEquals(nodes.fromNaryTree(root), levels);
});

Deno.test("a pair runs whole, or one step at a time", () => {
  const { signature, starter } = s.defineCodec({
    ...HEADING,
    decoder: "g",
    input: { head: s.linkedList(s.int()) },
  });
  const f = (head: nodes.ListNode) => nodes.fromList(head).join();
  const g = (text: string) => nodes.toList(text.split(",").map(Number));
  const pair = entryIn({ f, g }, signature)!;
  assertEquals([answerOf(signature, pair, [[1, 2]]), entryIn({ f }, signature)], [
    "[1,2]",
    undefined,
  ]);
  const halves = [
    prepareCall(signature, pair, [[1, 2]], "encode"),
    prepareCall(signature, pair, ["3,4"], "decode"),
  ];
  assertEquals(halves.map((call) => (call.run(), call.answer())), ['"1,2"', "[3,4]"]);
  assertStringIncludes(starter, "export function g(data: string): ListNode | null");
});

Deno.test("the site's types follow from the limits", () => {
  const problem = s.defineProblem({
    ...HEADING,
    input: {
      a: s.int(-(2 ** 31), 2 ** 31 - 1),
      b: s.list(s.tuple(s.int(0, 9), s.int(0, 2 ** 31))),
      c: s.grid(s.oneOf("0", "1"), 2, 2),
      d: s.list(s.word("ab", 1)),
    },
    output: s.within(1e-5, s.list(s.int())),
    javaLists: ["d"],
  });
  assertEquals(problem.signature.types, {
    params: ["int", { list: { list: "long" } }, { list: { list: "char" } }, {
      list: "string",
      javaList: true,
    }],
    result: { list: "double" },
  });
});
