import { symlinkSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { assert, assertEquals, assertMatch, assertStringIncludes, assertThrows } from "@std/assert";
import { join } from "@std/path";
import { answerOf, signatureOf } from "@shared/authoring/call.ts";
import { ListNode, TreeNode } from "@shared/nodes.ts";
import { loadProblem } from "../kata/catalogue/problems.ts";
import { forLeetCode, forNode } from "../kata/languages/typescript/linking/bundle.ts";
import { withoutTypes } from "../kata/languages/typescript/linking/javascript.ts";
import { link } from "../kata/languages/typescript/linking/link.ts";
import { newerCalls } from "../kata/languages/typescript/linking/newer_calls.ts";
import { LinkError, readSolution } from "../kata/languages/typescript/linking/sources.ts";
import { asModule } from "../kata/languages/typescript/linking/submission.ts";
import { addKind, KINDS } from "./support/kinds.ts";
import { Project, WINDOWS } from "./support/project.ts";
import { FROG, frogThat } from "./support/solutions.ts";

/** Reads these files, of which the first is the solution, from a folder of their own. */
function sources(files: string | Record<string, string>) {
  const folder = Deno.makeTempDirSync({ prefix: "kata-test-" });
  const all = Object.entries(typeof files === "string" ? { "a.ts": files } : files);
  try {
    for (const [name, text] of all) Deno.writeTextFileSync(join(folder, name), text);
    return readSolution(join(folder, all[0][0]));
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

const script = (files: string | Record<string, string>) =>
  withoutTypes(link(sources(files), "f", {}).code);

Deno.test("a solution is found in each form that people have, and made a script or a module", async () => {
  for (
    const form of [
      "function f() { return 7 }",
      "var f = function () { return 7 }",
      "\ufeff#!/usr/bin/env node\r\nconst f = () => 7;\r\n// The end",
      "const mine = () => 7; export { mine as f };",
      "export default function () { return 7 }",
      "export default function other() { return 7 }",
      "export default () => 7",
      "const f = () => 1, g = () => 7 * f(); export { g as f };",
      "const g = () => 7; module.exports = g;",
      "module.exports = function () { return 7 };",
      "const f = () => 7; if (typeof module !== 'undefined') { module.exports = { f }; }",
      "module.exports = { f() { return 7 } };",
      "exports.f = () => 7;",
      "export default { f() { return 7 } }",
      "function f() { for (n of [7]) [last] = [n]; return last }",
      "export const seven = 7, f = () => seven;",
      "const seven = 7, f = () => seven;",
      "enum N { Seven = 7 }\nfunction f(): number;\nfunction f(n?: N) { return n ?? N.Seven }",
    ]
  ) {
    const found = sources(form), module = link(found, "f", { exports: true }).code;
    assertEquals(runInNewContext(`${withoutTypes(link(found, "f", {}).code)}\nf()`), 7, form);
    const { f } = await import(`data:text/typescript,${encodeURIComponent(module)}`);
    assertEquals(f(), 7, form);
  }
});

Deno.test("helpers are inlined with their comments, and no name changes its meaning", () => {
  const text = script({
    "a.ts": `// About the whole
      import first, { size as other, type Pair } from "./b.ts";
      import * as c from "./c.ts";
      import table from "./t.json" with { type: "json" };
      const size = 1, Map = "mine"
      export function f(pair?: Pair) {
        const depth = 0; // Inside
        return [size, other, first(), c.depth, c.all(), Object.keys(c), table, depth, Map];
      }\n\n// At the end`,
    "b.ts": `/** About a type */\nexport interface Pair { size: number }
      export const { size } = { size: 2 };
      export default function () { return { size, made: new Map().size } }`,
    "c.ts": `export { depth } from "./d.js";\nfor (var size = 0; size < 3;) size++;
      export const all = () => \`\${size}\n\n\``,
    "d.js": "const depth = 4;\nmodule.exports = { depth };",
    "t.json": "[5]",
  });
  assertEquals(
    JSON.parse(runInNewContext(`${text}\nJSON.stringify(f())`)),
    [1, 2, { size: 2, made: 0 }, 4, "3\n\n", ["depth", "all"], [5], 0, "mine"],
  );
  for (
    const comment of ["// About the whole", "// Inside", "// At the end", "/** About a type */"]
  ) {
    assertStringIncludes(text, comment);
  }
});

Deno.test("a proper module is submitted as it is, with no rule waived", async () => {
  const module =
    'import { Queue } from "@shared/queue.ts";\nexport var f = (n: number) => new Queue([n]);';
  assertEquals(await asModule(sources(module), "f"), undefined);
  const merged = await asModule(sources({ "a.ts": `import "./b.ts";${module}`, "b.ts": "" }), "f");
  assertMatch(merged!, /^import \{ Queue } from "@shared\/queue.ts";\s+\/\/ a.ts\s+export var f/);
});

Deno.test("what cannot be inlined is refused, with its line", () => {
  for (
    const [source, complaint] of [
      ['\nimport "@std/data-structures";', 'a.ts:2 imports "@std/data-structures". A solution can'],
      ['import "@shared/authoring/call.ts";', "only from @shared/"],
      ['import "./gone.ts";', "no such file"],
      ['import "./100%.ts";', "no such file"],
      ['const f = () => import("./b.ts");', "an import statement"],
      ['import { nope } from "./b.ts"; const f = nope;', "uses nope"],
      ["export const other = 1;", "does not declare f"],
      ["\n\nlet = = 1", "a.ts:3 cannot be read"],
    ]
  ) assertThrows(() => script({ "a.ts": source, "b.ts": "" }), LinkError, complaint);
});

Deno.test("a call that Node lacks is named with its line, and the learner's own is not", () => {
  const found = sources(`const m = new Map<number, number>();
    m.getOrInsertComputed(1, () => 1);
    m.keys().map(String);
    new Set([1]).union(new Set());
    [1].map(String).toSorted(), m.keys().next();
    class Sets { difference() {} } new Sets().difference();
    function loose(a) { a.difference(); a.isSubsetOf(a); a.values().some(f); a.getOrInsert(1); }
    Object.groupBy([], String);`);
  const named = (version: number) =>
    newerCalls(found, version, "it").map((line) => line.match(/:(\d+ uses \w+)/)![1]);
  assertEquals(named(22), ["2 uses getOrInsertComputed", "7 uses getOrInsert"]);
  assertEquals(named(20), [
    "2 uses getOrInsertComputed",
    "3 uses map",
    "4 uses union",
    "7 uses isSubsetOf",
    "7 uses some",
    "7 uses getOrInsert",
    "8 uses groupBy",
  ]);
});

Deno.test("both exports work for a class, a change in place, and nodes", async () => {
  using project = new Project([]);
  for (const id of ["in-place", "tree", "calls"]) {
    addKind(project, id);
    const { reference, sample: [input, output] } = KINDS[id];
    const folder = project.path(`problems/${id}`), problem = await loadProblem(id, folder);
    const found = sources(reference.replace("export ", ""));
    const entry = new Function(`${await forLeetCode(problem, found)}\nreturn f;`)();
    assertEquals(answerOf(signatureOf(problem), entry, problem.parse(input)), output);
    project.write("main.cjs", await forNode(problem, folder, found));
    assertEquals((await project.run("node", ["main.cjs"], { input })).all, `${output}\n`);
  }
});

Deno.test("on LeetCode, its own names are used and never declared again", async () => {
  const problem = { entry: "f", starter: "f(head: ListNode, root: TreeNode)" } as never;
  const text = await forLeetCode(
    problem,
    sources(`/** @license MIT */\n//! note
      import { Queue } from "@shared/queue.ts";
      import { TreeNode } from "@shared/nodes.ts";
      declare const MinHeap: unknown;
      function ListNode(val, next) { this.val = val; this.next = next ?? null; }
      const _ = 1; class EnhancedSet {} class LinkedListNode {} class DoublyLinkedList {}
      const f = () => [new ListNode(_), new TreeNode(), new Queue([2]).shift(), MinHeap];`),
  );
  const around =
    "const _ = 0, Queue = 0, EnhancedSet = 0, LinkedListNode = 0, DoublyLinkedList = 0;";
  const [list, tree, ...rest] = runInNewContext(`${around}\n${text}\nf()`, {
    ListNode,
    TreeNode,
    MinHeap: "theirs",
  });
  assertEquals([list, tree, rest], [new ListNode(1), new TreeNode(), [2, "theirs"]]);
  assertStringIncludes(text, "/** @license MIT */\n//! note");
  const own =
    "class ListNode { constructor(val, next) { this.prev = null; } }\nconst f = ListNode;";
  assertMatch(await forLeetCode(problem, sources(own)), /class ListNode2/);
});

Deno.test("the node form has the library, keeps prints apart, recurses deeply and refuses bad input", async () => {
  using project = new Project(["hop"]);
  project.write(
    "practice/lib/down.ts",
    "export const down = (n: number): number => n && 1 + down(n - 1);",
  );
  project.write(
    "practice/hop/solution.ts",
    frogThat(
      "down(new MaxPriorityQueue().enqueue(40_000).front()); if (!stones) new Set().union(new Set());",
      'import { down } from "../lib/down.ts";\nconsole.log("note");',
    ),
  );
  const { stdout, stderr } = await project.kata(["export", "hop", "--format", "node"]);
  assertMatch(stderr, /solution.ts:2 uses union, which Node 20 lacks/);
  assert(!/kata-test|node_modules|\.cache/.test(stdout), "It gives away a folder");
  for (const file of ["main.cjs", "main.mjs"]) {
    const ran = await project.run("node", [project.write(file, stdout)], { input: "[0,1]" });
    assertEquals(ran.stdout, "true\n");
    assertStringIncludes(ran.stderr, "note");
  }
  assertEquals((await project.run("node", ["main.cjs"], { input: "[0," })).code, 2);
});

Deno.test(
  "no import or link reaches the reference or the answers",
  { ignore: WINDOWS },
  async () => {
    using project = new Project(["hop"]);
    for (const file of ["practice/other/solution.ts", "practice/hop/counterexamples/index.ts"]) {
      project.write(file, FROG);
    }
    symlinkSync(project.path("problems/hop"), project.path("practice/hop/door"));
    symlinkSync(project.path("problems/hop/solution.ts"), project.path("practice/hop/twin.ts"));
    symlinkSync(project.path("problems/hop/solution.ts"), project.path("shared/twin.ts"));
    const files = [
      ...["../../problems/hop/solution.ts", "./door/solution.ts", "./twin.ts", "@shared/twin.ts"],
      ...["../other/solution.ts", "./counterexamples/index.ts"],
    ].map((to, i) => project.write(`practice/hop/${i}.ts`, `export * from "${to}";`));
    files.push(project.write("a.ts", 'export * from "./problems/hop/solution.ts";'));
    const { stdout, all } = await project.deno([
      "eval",
      `import { readSolution } from "./kata/languages/typescript/linking/sources.ts";
    for (const file of ${
        JSON.stringify([...files, "practice/hop/twin.ts"].map((file) => project.path(file)))
      }) {
      try { readSolution(file); } catch (error) { console.log(/only from|a link to/.test(error.message)); }
    }`,
    ]);
    assertEquals(stdout, "true\n".repeat(8), all);
  },
);
