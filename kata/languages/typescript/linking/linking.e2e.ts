import { runInNewContext } from "node:vm";
import { assert, assertEquals, assertMatch, assertStringIncludes, assertThrows } from "@std/assert";
import type { Signature } from "@shared/authoring/call.ts";
import { GraphNode, ListNode, TreeNode } from "@shared/nodes.ts";
import { folderWith } from "../../../../tests/support/sandbox.ts";
import { forLeetCode } from "./leetcode.ts";
import { newerCalls, polyfills } from "./newer_calls.ts";
import { LinkError, readSolution } from "./read.ts";
import { asModule } from "./submission.ts";

type Files = string | Record<string, string>;

const F: Signature = {
  entry: "f",
  params: [],
  result: "number",
  names: [],
  types: { params: [], result: "int" },
};

/** Reads these files, of which the first is the solution. */
function read(files: Files, signature = F) {
  using folder = folderWith(typeof files === "string" ? { "a.ts": files } : files);
  return readSolution(folder.file, signature);
}

const script = (files: Files, signature = F) => forLeetCode(signature, read(files, signature));
const plain = (value: unknown) => JSON.parse(JSON.stringify(value));

Deno.test("a solution is found in each form that people have, and made a script", async () => {
  for (
    const form of [
      "function f() { return 7 }",
      "function anyName() { return 7 }",
      "\ufeff#!/usr/bin/env node\r\nconst f = () => 7;\r\n// The end",
      "export default function () { return 7 }",
      "export default function other() { return 7 }",
      "export default () => 7",
      "export default { f() { return 7 } }",
      "const f = () => 1, g = () => 7 * f(); export { g as f };",
      "const g = () => 7; module.exports = g;",
      "const f = () => 7; if (typeof module !== 'undefined') { module.exports = { f }; }",
      "exports.f = () => 7;",
      "function f() { for (n of [7]) [last] = [n]; return last }",
      "export const seven = 7, f = () => seven;",
      "enum N { Seven = 7 }\nfunction f(): number;\nfunction f(n?: N) { return n ?? N.Seven }",
      { "a.ts": 'export { g as f } from "./b.ts";', "b.ts": "export const g = () => 7;" },
      { "a.ts": 'export * from "./b.ts";', "b.ts": "export const f = () => 7;" },
      {
        "a.js": 'const g = require("./b.js");\nvar f = () => g();',
        "b.js": "module.exports = () => 7",
      },
    ] as Files[]
  ) assertEquals(runInNewContext(`"use strict";\n${await script(form)}\nglobalThis.f()`), 7);
});

const WITH_HELPERS = {
  "a.ts": `// About the whole
    import first, { size as other, Pair } from "./b.ts";
    import * as c from "./in é/c.ts";
    import table from "./t.json" with { type: "json" };
    /** About a type */
    type Mine = Pair;
    const size = 1
    export function f(pair?: Mine) {
      const depth = 0; // Inside
      return [size, other, first(), c.depth, c.all(), table, depth, pair];
    }\n\n// At the end`,
  "b.ts": `export interface Pair { size: number }
    export const { size } = { size: 2 };
    export default function () { return { size, made: new Map().size } }`,
  "in é/c.ts": `export { depth } from "../d.js";\nfor (var size = 0; size < 3;) size++;
    export const all = () => \`\${size}\n\n\``,
  "d.js": "const depth = 4;\nmodule.exports = { depth };",
  "t.json": "[5]",
};

Deno.test("helpers are inlined, the solution keeps its comments, and no name changes its meaning", async () => {
  const text = await script({ ...WITH_HELPERS, "a.ts": `const Map = 0;\n${WITH_HELPERS["a.ts"]}` });
  const module = (await asModule(F, read(WITH_HELPERS)))!;
  const { f } = await import(`data:text/typescript,${encodeURIComponent(module)}`);
  for (const [code, result] of [[text, runInNewContext(`${text}\nf()`)], [module, f()]]) {
    assertEquals(plain(result), [1, 2, { size: 2, made: 0 }, 4, "3\n\n", [5], 0, null]);
    assertMatch(code, /About the whole[^]*About a type[^]*Inside[^]*At the end/);
    assert(!code.includes("kata-"), "It gives away a folder");
  }
  assertStringIncludes(module, "pair?: Mine");
});

Deno.test("a proper module is submitted as it is, and a paste says which checks it fails", async () => {
  const module =
    'import { Queue } from "@shared/queue.ts";\nexport var f = (n: number) => new Queue([n]);';
  assertEquals(await asModule(F, read(module)), undefined);
  const paste = (body: string) =>
    asModule(F, read(`function g(head: ListNode | null) { ${body} }`));
  assertMatch(
    (await paste("return head?.val;"))!,
    /^import \{ type ListNode } from "@shared\/nodes.ts";[^]*export \{ g as f };/,
  );
  assertMatch((await paste("return head.val;"))!, /^\/\/ @ts-nocheck/);
});

Deno.test("what cannot be inlined is refused, with its line", () => {
  for (
    const [source, complaint] of [
      ['\nimport "@std/data-structures";', 'a.ts:2 imports "@std/data-structures". A solution can'],
      ['import "@shared/authoring/call.ts";', "only from @shared/"],
      ['import "./gone.ts";', "no such file"],
      ['import "./100%.ts";', 'imports "./100%.ts"'],
      ['const f = () => import("./b.ts");', "an import statement"],
      ['\nconst f = () => require("./b.ts");', "a.ts:2 calls require"],
      ['require("fs").readFileSync(0);', "is a whole program"],
      ["export const other = 1;", "does not declare f"],
      ["\n\nlet = = 1", "a.ts:3 cannot be read"],
    ]
  ) assertThrows(() => read({ "a.ts": source, "b.ts": "" }), LinkError, complaint);
});

Deno.test("a call that Node lacks is named with its line, and the learner's own is not", () => {
  const { sources, code } = read(`const m = new Map<number, number>();
    m.getOrInsertComputed(1, () => 1);
    m.keys().map(String);
    new Set([1]).union(new Set());
    [1].map(String).toSorted(), m.keys().next(), _.take([]);
    class Sets { difference() {} } new Sets().difference();
    function f(Deno) { return structuredClone(Deno); }
    Object.groupBy([], String);`);
  const named = (version: number) =>
    newerCalls(sources, code, version, "it").map((line) => line.match(/:(\d+ uses \w+)/)![1])
      .join();
  assertEquals(named(22), "2 uses getOrInsertComputed");
  assertEquals(named(20), "2 uses getOrInsertComputed,3 uses map,4 uses union,8 uses groupBy");
  assertStringIncludes(named(15), "7 uses structuredClone");
});

Deno.test("the methods supplied for an old Node act as the real ones do", () => {
  const calls = `const a = [3, 1, 2], odd = (n) => n % 2, keys = [];
    for (const key in a) keys.push(key);
    [a.at(-1), a.at(7), a.at(1.5), "ab".at(-1), Int8Array.of(10, 9).toSorted(), a.toSorted((x, y) => y - x),
      a.toReversed(), a.toSpliced(1, 1, 8), a.with(-1, 0), a.findLast(odd), [2].findLast(odd), a, keys]`;
  const old = `for (const { prototype } of [Array, String, Object.getPrototypeOf(Int8Array)]) {
    for (const name of Object.getOwnPropertyNames(prototype)) {
      if (/^(at|with|findLast.*|to(Sorted|Reversed|Spliced))$/.test(name)) delete prototype[name];
    }
  }`;
  assertEquals(
    plain(runInNewContext(old + polyfills(calls) + calls)),
    plain(runInNewContext(calls)),
  );
  assertEquals(polyfills("a.attach()"), "");
});

Deno.test("on LeetCode, its own names are used and never declared again", async () => {
  const signature: Signature = { ...F, params: ["linked", "tree", "graph"] };
  const text = await script({
    "a.ts": `import { Queue } from "@shared/queue.ts";
      import { GraphNode as _Node, toTree } from "@shared/nodes.ts";
      import { MinHeap, MaxHeap as Max } from "@datastructures-js/heap";
      import { helper } from "./b.ts";
      function ListNode(val, next) { this.val = val; this.next = next ?? null; }
      const _ = 1; class EnhancedSet {}
      const f = () => [new ListNode(_), toTree([0]), new _Node(), new Queue([2]).shift(), MinHeap, Max, helper];`,
    "b.ts": 'export { MinHeap as helper } from "@shared/preloaded.ts";',
  }, signature);
  const around = 'const _ = 0, Queue = 0, EnhancedSet = 0, MinHeap = "min", MaxHeap = "max";';
  assertEquals(
    [...runInNewContext(`${around}\n${text}\nf()`, { ListNode, TreeNode, _Node: GraphNode })],
    [new ListNode(1), new TreeNode(), new GraphNode(), 2, "min", "max", "min"],
  );
  const own =
    "class ListNode { constructor(val, next) { this.prev = 5; } }\nconst f = () => new ListNode();";
  assertEquals(runInNewContext(`class ListNode {}\n${await script(own, signature)}\nf().prev`), 5);
});

Deno.test("both halves of a pair are declared", async () => {
  const text = await script(
    "class Stack {}\nconst encode = (n) => `${n}`, decode = (text) => +text;",
    { ...F, decoder: "g" },
  );
  assertEquals(runInNewContext(`class Stack {}\n${text}\ng(f(7))`), 7);
});
