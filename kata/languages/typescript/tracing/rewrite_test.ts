import { assert, assertEquals } from "@std/assert";
import { traceOf } from "../../../../tests/support/tracing.ts";
import { type Step, TRACE_LIMITS } from "../../trace.ts";

const outline = ({ steps }: { steps: Step[] }) =>
  steps.map(({ event, line }) => event === "line" ? line : `${event}@${line}`).join(" ");

Deno.test("a step comes before each statement and each test of a loop", async () => {
  const { result, trace } = await traceOf(
    `export function f(n: number): number {
      let sum = 0;
      while (n > 0)
        sum += n--;
      return sum;
    }`,
    [2],
  );
  assertEquals([result, outline(trace)], [3, "call@1 2 3 4 3 4 3 5 return@5"]);
  assertEquals(trace.steps[1].changes, {});
  assertEquals(trace.steps.at(-2).changes, {});
  assertEquals(trace.steps[4].changes[0].keys, ["n", "sum"]);
  assertEquals(trace.steps[4].changes[0].items, ["1", "2"]);
});

Deno.test("lines stay the learner's where an enum has to be rewritten", async () => {
  const { result, trace } = await traceOf(`enum Side { Left, Right }


    // A comment.
    export function f() {

      const side = Side.Right;
      return side;
    }`);
  assertEquals([result, outline(trace)], [1, "call@5 7 8 return@8"]);
});

const FORMS: Record<string, [body: string, result: unknown]> = {
  labels: [
    "let n = 0; a: b: for (;;) { for (;;) { if (++n > 2) break a; continue b } } return n",
    3,
  ],
  "a dangling else": ["if (true) if (false) return 1; else return 2; return 3", 2],
  "no semicolons": ["let a = 1\nlet b = a\n++b\ndo b++; while (b < 4)\nreturn-b", -4],
  "empty loops": ["let i = 0; while (++i < 3); for (; i < 5; i++) {} return i", 5],
  "a switch": ["let s = ''; switch (1) { case 1: s += 'a'; default: s += 'b' } return s", "ab"],
  "a comma and brackets": ["const g = (x) => ({ x }); return (1, g(2).x)", 2],
  hoisting: ["return g(); function g() { return h } var h", undefined],
  "a var that repeats a parameter": ["return (function (n) { var n; return n })(4)", 4],
  "a closure for each turn": [
    "const all = []; for (let i = 0; i < 2; i++) all.push(() => i); return all[0]()",
    0,
  ],
  generators: ["function* g(n) { if (n) { yield n; yield* g(n - 1) } } return [...g(2)]", [2, 1]],
  "try and finally": ["try { throw 1 } catch { return 2 } finally { return 3 }", 3],
  "a getter, which is not run": [
    "let n = 0; const o = { get x() { return ++n } }; o.x; return n",
    1,
  ],
  "super and private fields": [
    "class A { #n = 1; n() { return this.#n } } class B extends A { constructor() { super() } } return new B().n()",
    1,
  ],
  "keywords as members": [
    "const o = { class: 1, if() { return arguments.length } }; return o.class + o.if(0)",
    2,
  ],
  "values that JSON cannot hold": [
    "const a = [1n, Symbol(), Object.create(null)]; a.push(a); return a.length",
    4,
  ],
  "subscripts of every form": [
    `const a = [[1], [Array]], o = null, i = 0; [a[0][0], a[2]] = [2, 3]; delete a[5];
    return [a[(1, 0)][0]++, o?.b[0], a[9]?.[0][1], new a[1][0](2).length, typeof[1][0], { i }, a.at(-1)]`,
    [2, undefined, undefined, 2, "number", { i: 0 }, 3],
  ],
  "default arguments": ["const g = ({ a = () => { return 5 } } = {}) => a(); return g()", 5],
};

for (const [name, [body, expected]] of Object.entries(FORMS)) {
  Deno.test(`tracing keeps the meaning of ${name}`, async () => {
    const { result, trace } = await traceOf(`export function f() {${body}}`);
    assertEquals(result, expected);
    assertEquals(trace.steps.at(-1).event, "return");
  });
}

Deno.test("a throw is a step in each call that it leaves", async () => {
  const { trace } = await traceOf("const g = (x) => x.y;\nexport function f() {\ng(null);\n}");
  assertEquals(outline(trace), "call@2 3 call@1 throw@1 throw@3");
  assert(trace.steps[3].value.startsWith("TypeError"));
});

Deno.test("an endless loop is cut, even if it catches everything", async () => {
  const source = "export function f() { for (;;) try { while (true); } catch {} }";
  const { trace } = await traceOf(source, [], { ...TRACE_LIMITS, steps: 50 });
  assertEquals([trace.cut, trace.steps.length], ["steps", 50]);
});

Deno.test("large values are shortened, and cut the trace sooner", async () => {
  const source = "export function f() { const a = Array(1e6).fill(7); for (;;) a[0]++; }";
  const { trace } = await traceOf(source, [], { ...TRACE_LIMITS, characters: 10_000 });
  const { size, items } = trace.steps[2].changes[1];
  assertEquals([trace.cut, size, items.length], ["characters", 1e6, TRACE_LIMITS.items]);
});
