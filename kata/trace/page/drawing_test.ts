import { assert, assertEquals } from "@std/assert";
import { toList, toTree } from "@shared/nodes.ts";
import { traceOf } from "../../../tests/support/tracing.ts";
import { callRows, drawCallTree } from "./calls.ts";
import { tag } from "./html.ts";
import { Moment, versionsOf } from "./moment.ts";
import { indexValue } from "./pointers.ts";
import { drawVariables } from "./variables.ts";

async function lastMoment(source: string, ...args: unknown[]) {
  const { trace } = await traceOf(source, args);
  return new Moment(trace, versionsOf(trace), trace.steps.length - 1);
}

/** The variables just before the last line runs. */
const drawn = async (body: string, ...args: unknown[]) =>
  drawVariables((await lastMoment(`export function f(a) {\n${body}\n}`, ...args)).before).text;

/** The text of each element that has this class. */
const marked = (html: string, name: string) =>
  [...html.matchAll(new RegExp(`class="[^"]*\\b${name}\\b[^>]*>([^<]*)`, "g"))].map(([, text]) =>
    text
  );

Deno.test("text and attributes are escaped", () => {
  assertEquals(tag("b.x", "<&", { id: '"' }).text, '<b class="x" id="&#34;">&#60;&#38;</b>');
});

Deno.test("an index is worked out only if it is a sum of integers", () => {
  const variables = new Map([["i", "4"], ["j", "1"], ["s", '"1"']]);
  const values = ["i", "i - j + 2", "i++", "i * 2", "s", "k"].map((at) =>
    indexValue(at, variables)
  );
  assertEquals(values, [4, 5, 4, NaN, NaN, NaN]);
});

Deno.test("an array has its indices as pointers, and the change is marked", async () => {
  const html = await drawn("const i = 2, n = 1;\na[0] = 9;\nreturn a[i - 1];", [5, 6, 7]);
  assertEquals(marked(html, "pointer"), ["", "", "i"]);
  assertEquals([marked(html, "changed"), marked(html, "used")], [["9"], ["6"]]);
});

Deno.test("a binary search shows its ends, and one that is outside", async () => {
  const html = await drawn("const lo = 0, hi = 3, mid = 1;\nreturn a[mid];", "abc");
  assertEquals(marked(html, "pointer"), ["lo", "mid", ""]);
  assert(html.includes("hi = 3 is outside"));
});

Deno.test("a table marks the cells that the line uses", async () => {
  const html = await drawn("const i = 1, j = 1;\nreturn a[i - 1][j] + a[i][j - 1];", [[1, 2], [
    3,
    4,
  ]]);
  assertEquals([marked(html, "used"), marked(html, "pointed")], [["2", "3"], ["4"]]);
});

Deno.test("a set and a map mark what is new", async () => {
  const start = "const s = new Set([1]), m = new Map([[5, 6], [7, 8]]);\n";
  const html = await drawn(`${start}s.add(2), m.set(7, 9);\nreturn;`);
  assertEquals(marked(html, "cell"), ["1", "2", "6", "9"]);
  assertEquals(marked(html, "cell changed"), ["2", "9"]);
});

Deno.test("an instance shows its fields, private ones too", async () => {
  const html = await drawn("class Queue { #items = [4] }\nconst q = new Queue();\nreturn;");
  assert(html.includes("q.#items"));
  assertEquals(marked(html, "cell"), ["4"]);
});

Deno.test("each node is drawn once, even in a cycle, with the variables that point to it", async () => {
  const list = await drawn("const b = a.next;\nb.next = a;\nreturn;", toList([1, 2]));
  assertEquals([marked(list, "node").length, marked(list, "link").length], [2, 2]);
  assertEquals([marked(list, "pointer"), marked(list, "link changed").length], [["a", "b"], 1]);
  const tree = await drawn("return;", toTree([2, 1, 3]));
  const places = [...tree.matchAll(/<text x="(\d+)" y="(\d+)">/g)].map(([, x, y]) => [+x, +y]);
  const [root, left, right] = places;
  assert(left[0] < root[0] && root[0] < right[0] && left[1] > root[1] && left[1] === right[1]);
});

Deno.test("the tree of calls marks a repeat, and is there only for recursion", async () => {
  const moment = await lastMoment("export const f = (n) => n < 2 ? n : f(n - 1) + f(n - 2);", 3);
  const rows = callRows(moment);
  assertEquals(
    [...rows.values()].map(({ depth, text, ending, repeats }) =>
      [depth, text, ending, repeats].join(" ")
    ),
    ["0 f(3) 2 0", "1 f(2) 1 0", "2 f(1) 1 0", "2 f(0) 0 0", "1 f(1) 1 1"],
  );
  assertEquals(marked(drawCallTree(moment, rows)!.text, "repeated").length, 1);
  const flat = await lastMoment(`class A { constructor() {} }
    class B { constructor() { new A(); } }
    export const f = () => new B();`);
  assertEquals(drawCallTree(flat, callRows(flat)), undefined);
});
