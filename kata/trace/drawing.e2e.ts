/** What is drawn of solutions as people write them, in TypeScript and in Python. */
import { assert, assertEquals } from "@std/assert";
import { tag } from "@shared/authoring/drawing/markup.ts";
import * as s from "@shared/authoring/schema.ts";
import { toList, toTree } from "@shared/nodes.ts";
import { testWith } from "../../tests/support/toolchains.ts";
import { marked, traceOf } from "../../tests/support/tracing.ts";
import { trace as tracePython } from "../languages/python/tracer.ts";
import type { Trace } from "../languages/trace.ts";
import { callRows, drawCallTree } from "./page/calls.ts";
import { Moment } from "./page/moment.ts";
import { drawVariables } from "./page/variables.ts";
import { endingAtThrow } from "./run.ts";

const KINDS = {
  number: [s.int(), (n: number) => n],
  word: [s.word(), (word: string) => word],
  numbers: [s.list(s.int()), structuredClone],
  grid: [s.list(s.list(s.int())), structuredClone],
  list: [s.linkedList(s.int()), toList],
  tree: [s.tree(s.int()), toTree],
} as const;

/** The variables each time that the line with the comment HERE is about to run. */
function drawings(trace: Trace): string[] {
  const line = trace.source.split("\n").findIndex((text) => text.includes("HERE")) + 1;
  const start = Moment.first(trace);
  return trace.steps.flatMap((step, i) =>
    step.event === "line" && step.line === line ? drawVariables(start.at(i)).text : []
  );
}

const pointers = (html: string) => marked(html, "pointer").filter(Boolean);

function repeats(trace: Trace): string[] {
  return [...callRows(Moment.first(trace)).values()].filter((row) => row.repeats > 0)
    .map(({ text }) => text.replace(/, [[{].*/, ")"));
}

/** Each body is that of `f(a)`, and `a` is the given value. */
function inBoth(
  name: string,
  [kind, value]: [keyof typeof KINDS, unknown],
  { ts, python }: { ts?: string; python?: string },
  check: (html: string[], trace: Trace) => void,
) {
  const [declared, toLive] = KINDS[kind];
  if (ts) {
    Deno.test(`TypeScript: ${name}`, async () => {
      const { trace, result } = await traceOf(`export function f(a) {${ts}}`, [
        toLive(value as never),
      ]);
      assert(!(result instanceof Error), result);
      check(drawings(trace), trace);
    });
  }
  if (!python) return;
  testWith("python", `Python: ${name}`, async () => {
    const heading = { id: "traced", title: "Traced", entry: "f" };
    const problem = s.defineProblem({ ...heading, input: { a: declared }, output: s.int() });
    const file = await Deno.makeTempFile({ suffix: ".py" });
    Deno.writeTextFileSync(file, `class Solution:\n  def f(self, a):${python}\n    return 0`);
    const trace = await tracePython(problem, file, [value]).finally(() => Deno.removeSync(file));
    assertEquals(trace.answer, "0");
    check(drawings(trace), trace);
  });
}

Deno.test("text and attributes are escaped", () => {
  assertEquals(tag("b.x", "<&", { id: '"' }).text, '<b class="x" id="&#34;">&#60;&#38;</b>');
});

inBoth("a call with a local `next` or `left` is no node", ["list", [1, 2, 3]], {
  ts: `
    let prev = null, cur = a, left = null;
    while (cur) {
      const next = cur.next;
      cur.next = prev;
      [prev, cur] = [cur, next]; // HERE
    }`,
  python: `
    prev, cur, left = None, a, None
    while cur:
      next = cur.next
      cur.next = prev
      prev, cur = cur, next # HERE`,
}, ([, html]) => {
  assertEquals(marked(html, "node"), ["1", "2", "3"]);
  assertEquals(pointers(html), ["a", "prev", "cur", "next"]);
  assertEquals([marked(html, "link").length, marked(html, "link next changed").length], [1, 1]);
});

inBoth("a cache with `left` and `right` is no tree, whatever its links are called", ["number", 1], {
  ts: `
    class Entry { constructor(key) { this.key = key; this.pre = this.nxt = null; } }
    class Cache {
      constructor() {
        this.left = new Entry(7); this.right = new Entry(8);
        this.left.nxt = this.right; this.right.pre = this.left;
      }
    }
    const cache = new Cache();
    return; // HERE
  `,
  python: `
    class Entry:
      def __init__(self, key): self.key, self.pre, self.nxt = key, None, None
    class Cache:
      def __init__(self):
        self.left, self.right = Entry(7), Entry(8)
        self.left.nxt, self.right.pre = self.right, self.left
    cache = Cache()
    pass # HERE`,
}, ([html]) => {
  assertEquals([marked(html, "node"), pointers(html)], [["7", "8"], ["cache.left", "cache.right"]]);
  assertEquals([marked(html, "link next").length, marked(html, "link extra").length], [1, 1]);
});

inBoth("a grid marks only the cells that a step reads and writes", ["grid", [[1, 2], [3, 4]]], {
  ts: `
    const q = [];
    for (let i = 0; i < 2; i++) for (let j = 0; j < 2; j++) if (a[i][j] === 1) q.push([i, j]);
    const [r, c] = q.shift(), nr = r + 1, nc = c;
    a[nr][nc] = nr < 0 ? a[0][0] : a[nr]?.[2 * nr - 1]; // HERE
  `,
  python: `
    q = deque()
    for i in range(2):
      for j in range(2):
        if a[i][j] == 1: q.append((i, j))
    r, c = q.popleft()
    nr, nc = r + 1, c
    a[nr][nc] = a[0][0] if nr < 0 else a[nr][-1] # HERE`,
}, ([html]) => {
  assertEquals([marked(html, "read"), marked(html, "written")], [["4"], ["3"]]);
  assertEquals(pointers(html), ["nc c", "r", "nr"]);
});

inBoth("an array has its indices as pointers, and the change is marked", ["numbers", [5, 6, 7]], {
  ts: `
    const i = 2, n = 1;
    a[0] = 9;
    return a[i - 1]; // HERE
  `,
  python: `
    i, n = 2, 1
    a[0] = 9
    a[i - 1] # HERE`,
}, ([html]) => {
  assertEquals([pointers(html), marked(html, "changed"), marked(html, "read")], [["i"], ["9"], [
    "6",
  ]]);
});

inBoth("a loop's index points only into that loop's array", ["numbers", [5, 6]], {
  ts: `
    const b = [7, 8];
    for (let i = 0; i < 2; i++) a[i]++;
    for (const [i, x] of b.entries()) {
      a.length; // HERE
    }`,
  python: `
    b = [7, 8]
    for i in range(2): a[i] += 1
    for i, x in enumerate(b):
      len(a) # HERE`,
}, ([html]) => assertEquals(html.split("<figure>").map(pointers), [[], [], ["i"]]));

inBoth("two strings with one text keep their own pointers", ["word", "abc"], {
  ts: `
    const b = "abc", lo = 0, hi = 3, mid = 1, j = 2;
    return a[mid] + b[j]; // HERE
  `,
  python: `
    b, lo, hi, mid, j = "abc", 0, 3, 1, 2
    a[mid] + b[j] # HERE`,
}, ([html]) => {
  const [, first, second] = html.split("<figure>");
  assertEquals([pointers(first), marked(first, "read")], [["lo", "mid"], ["b"]]);
  assertEquals([pointers(second), marked(second, "read")], [["j"], ["c"]]);
  assert(first.includes("hi = 3 is outside"));
});

inBoth("a name that is shadowed stands above one node", ["tree", [2, 1, 3]], {
  ts: `
    function visit(a) {
      return a.val; // HERE
    }
    visit(a.left);`,
  python: `
    def visit(a):
      return a.val # HERE
    visit(a.left)`,
}, ([html]) => {
  assertEquals(pointers(html), ["a"]);
  const places = [...html.matchAll(/<text x="(\d+)" y="(\d+)">/g)].map(([, x, y]) => [+x, +y]);
  const [root, left, right] = places;
  assert(left[0] < root[0] && root[0] < right[0] && left[1] > root[1] && left[1] === right[1]);
});

inBoth("nested tables of letters are a trie, and a table of weights is not", ["number", 1], {
  ts: `
    const root = {}, weights = { a: { b: 2 } };
    for (const word of ["to", "ta"]) {
      let node = root;
      for (const c of word) node = node[c] ??= {};
      node["#"] = true;
    }
    return; // HERE
  `,
  python: `
    root, weights = {}, {"a": {"b": 2}}
    for word in ["to", "ta"]:
      node = root
      for c in word: node = node.setdefault(c, {})
      node["#"] = True
    pass # HERE`,
}, ([html]) => {
  assertEquals([marked(html, "node"), marked(html, "key")], [["", "", "#", "#"], ["t", "o", "a"]]);
});

inBoth("a trie's table of children is no node", ["number", 1], {
  ts: `
    const root = { children: {}, end: false };
    root.children.x = { children: {}, end: true };
    return; // HERE
  `,
  python: `
    class Trie:
      def __init__(self, end): self.children, self.end = {}, end
    root = Trie(False)
    root.children["x"] = Trie(True)
    pass # HERE`,
}, ([html]) => assertEquals([marked(html, "node"), marked(html, "key")], [["", "end"], ["x"]]));

inBoth("a set and a map mark what is new, or has moved", ["number", 1], {
  ts: `
    const s = new Set([1]), m = new Map([[5, 6], [7, 8]]);
    s.add(2), m.delete(5), m.set(5, 6);
    return m.get(7); // HERE
  `,
  python: `
    s, m = {1}, OrderedDict([(5, 6), (7, 8)])
    s.add(2), m.move_to_end(5)
    m.get(7) # HERE`,
}, ([html]) => {
  assertEquals([marked(html, "tile plain changed"), marked(html, "read")], [["2", "6"], ["8"]]);
});

inBoth("an instance shows its private fields", ["number", 1], {
  ts: `
    class Queue { #items = [4] }
    const q = new Queue();
    return; // HERE
  `,
}, ([html]) => assert(html.includes("q.#items") && marked(html, "tile")[0] === "4"));

inBoth("a call repeats although its memo has grown", ["number", 3], {
  ts: `
    function go(n, memo) {
      return memo[n] ??= n < 2 ? n : go(n - 1, memo) + go(n - 2, memo);
    }
    go(a, []);`,
  python: `
    def go(n, memo):
      if n not in memo: memo[n] = n if n < 2 else go(n - 1, memo) + go(n - 2, memo)
      return memo[n]
    go(a, {})`,
}, (_, trace) => assertEquals(repeats(trace), ["go(1)"]));

inBoth("a hit in a cache is a call", ["number", 3], {
  python: `
    @cache
    def go(n): return n if n < 2 else go(n - 1) + go(n - 2)
    go(a)
    go.cache_clear()`,
}, (_, trace) => {
  const start = Moment.first(trace), end = start.at(trace.steps.length - 1);
  assertEquals(repeats(trace), ["go(1)"]);
  assert(drawCallTree(end, callRows(start))!.text.includes("go(1) → 1<small>cached"));
});

inBoth("another path, closure or callback is no repeat", ["number", 2], {
  ts: `
    function go(n, path) {
      const pick = (x) => { path.push(x); go(n - 1, path); path.pop(); };
      if (n > 0) [1, 2].forEach((x) => { pick(x); });
    }
    go(a, []);`,
  python: `
    def go(n, path):
      def pick(x): path.append(x); go(n - 1, path); path.pop()
      for x in [1, 2] * (n > 0): pick(x)
    go(a, [])`,
}, (_, trace) => assertEquals(repeats(trace), []));

inBoth("a call on another shared path, or on a missing child, is no repeat", ["tree", [1, 2]], {
  ts: `
    const path = [], depth = (node) => node ? depth(node.left) + depth(node.right) : 0;
    function go(i) { if (i < 2) { go(i + 1); path.push(i); go(i + 1); path.pop(); } }
    go(0), depth(a);`,
  python: `
    path = []
    def depth(node): return depth(node.left) + depth(node.right) if node else 0
    def go(i):
      if i < 2:
        go(i + 1)
        path.append(i)
        go(i + 1)
        path.pop()
    go(0), depth(a)`,
}, (_, trace) => assertEquals(repeats(trace), []));

Deno.test("the tree of calls is there only for recursion, and has the calls still to come", async () => {
  const tree = async (source: string) => {
    const start = Moment.first((await traceOf(source, [3])).trace);
    return drawCallTree(start, callRows(start))?.text;
  };
  const html = await tree("export const f = (n) => n < 2 ? n : f(n - 1) + f(n - 2);");
  assertEquals([marked(html!, "later").length, marked(html!, "repeated").length], [4, 1]);
  const flat = `class A { constructor() {} }
    class B { constructor() { new A(); } }
    export const f = () => new B();`;
  assertEquals(await tree(flat), undefined);
});

Deno.test("a trace ends on the error's own line of a long statement", async () => {
  const { trace } = await traceOf("export function f(a) {\nreturn 1 +\na.b.c;\n}", [{}]);
  const { event, line, value } = endingAtThrow(trace, { line: 3, message: "No c" }).steps.at(-1)!;
  assertEquals([event, line, value], ["throw", 3, "No c"]);
});
