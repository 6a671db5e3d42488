import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { join, toFileUrl } from "@std/path";
import { CONTAINERS } from "@shared/authoring/loading/preloads.ts";
import { Sandbox } from "../kata/languages/typescript/sandbox.ts";
import { Project, SOURCE, WINDOWS } from "./support/project.ts";
import { CROSSABLE, folderWith, HOP, outcomeOf } from "./support/sandbox.ts";

const BODY = "(s) { return s.length === 3; }";
const HEAP = "new MinPriorityQueue().enqueue(3).enqueue(s[2]).front() === 3";

/** Each answers true. */
const RIGHT: Record<string, string | Uint8Array>[] = [
  { "a.ts": "function canCross(s: number[]): boolean { return new Array<number>(2).length > 1 }" },
  { "a.js": `#!/usr/bin/env node\nvar canCross = function ${BODY} // no line end` },
  { "a.ts": "/*\nexport nothing\n*/\nconst canCross = (s) => { for (i of s); return i === 3 };" },
  { "a.ts": "canCross = (s) => { closed = location = 010; 'text'[0] = 1; return closed === 8; };" },
  { "a.ts": `enum E { A }\nclass P { constructor(private x: E) {} }\nfunction canCross${BODY}` },
  { "a.ts": `export default function ${BODY}` },
  { "a.mjs": `const solve = function ${BODY}; export default { canCross: solve };` },
  { "A.CJS": `module.exports = function ${BODY}` },
  { "a.ts": `import "@shared/queue.ts";\nexports.canCross = function ${BODY}` },
  { "a.ts": new Uint8Array(Uint16Array.from(`\ufefffunction canCross${BODY}`, codeOf).buffer) },
  { "a.js": "const canCross = (s) => new TreeNode(new ListNode(3)).val.val === s[2];" },
  { "a.js": "const r = /'/; const q = new Queue(); const c = 'a'; const canCross = () => !!q;" },
  { "a.js": "var canCross = (s) => _.sum(s.map((_, i) => i)) === 3;" },
  { "a.ts": 'import lo, { max } from "lodash"; const canCross = (s) => max(s) === lo.last(s);' },
  { "a.js": 'const { max } = require("lodash"); const canCross = (s) => max(s) === 3;' },
  {
    "a.ts": "const last = (s) => s.at(-1);\nfunction anyName(s: number[]) { return last(s) === 3 }",
  },
  { "a.js": "class Queue { own = true }\nconst canCross = () => new Queue().own;" },
  { "a.ts": `function canCross(s: number[]) { return ${HEAP} && new Deque([1]).size() === 1; }` },
  {
    "a.ts": `import { MinPriorityQueue } from "@datastructures-js/priority-queue";
      import { Queue } from "@shared/preloaded.ts";
      export const canCross = (s: number[]) => ${HEAP} && new Queue().isEmpty();`,
  },
  {
    "a, b/a.ts": `import { Last, last } from "./in é/h.ts";\nconst canCross: Last = last;`,
    "a, b/in é/h.ts": `import data from "../d.json" with { type: "json" };
      export type Last = (s: number[]) => boolean;
      export const last: Last = (s) => s[2] === data.last && ${HEAP};`,
    "a, b/d.json": '{ "last": 3 }',
  },
  {
    "a.js": `module.exports = { canCross: require("./h.js").least };`,
    "h.js": `const { MinPriorityQueue } = require("@datastructures-js/priority-queue");
      exports.least = (s) => ${HEAP};`,
  },
];

function codeOf(character: string) {
  return character.charCodeAt(0);
}

Deno.test("a solution is judged in whichever form it is written", async (t) => {
  for (const files of RIGHT) {
    await t.step(String(Object.values(files)[0]).slice(0, 60), async () => {
      const { answer, fault } = await outcomeOf(files);
      assertEquals(fault ?? answer, "true");
    });
  }
});

Deno.test("the containers that are preloaded are those of preloaded.ts", () => {
  const lists = Deno.readTextFileSync(join(SOURCE, "shared", "preloaded.ts"))
    .matchAll(/^export \{([^}]*)} from "(.+)"/gm);
  assertEquals(
    [...lists].map(([, list, from]) => [from, [...list.match(/\w+/g)!]]),
    Object.entries(CONTAINERS),
  );
});

const THROWING = "\n\nenum E { A }\nexport function h(s: number[]) {\n  return s[9].x;\n}";

/** The files, the verdict, the solution's line, and a part of the message. */
const WRONG: [Record<string, string>, string, number | undefined, string][] = [
  [{ "a.ts": "type T = 1;\r\n\r\nconst canCross = (s: T) =>\r\n s[9].x;" }, "runtime", 4, "'x'"],
  [{ "a.ts": "interface I {\n}\nenum E {}\nconst canCross = (s) => s[9].x;" }, "runtime", 4, "'x'"],
  [{ "a.ts": "function canCross() {\n  let = = 1;\n}" }, "compile", 2, "SyntaxError"],
  [{ "a.js": "function canCross() {\n  let a; let a;\n}" }, "compile", 2, "already been declared"],
  [{ "a.ts": "enum E {}\n\n\n\n\n\n\nlet a; let a;" }, "compile", 8, "already been declared"],
  [
    { "a.ts": "function one(s) {}\nfunction other(s) {}" },
    "compile",
    undefined,
    "export function canCross",
  ],
  [
    {
      "a.ts": 'import { h } from "./x/h.ts";\n\nconst canCross = (s) => h(s);',
      "x/h.ts": THROWING,
    },
    "runtime",
    3,
    "in x/h.ts:5",
  ],
  [{ "a.ts": 'import "./h.ts";', "h.ts": "\nlet a: = 1;" }, "compile", undefined, "in h.ts:2"],
  [{ "a.ts": '\n\nimport { x } from "./h.ts"; x;', "h.ts": "" }, "compile", 3, "named 'x'"],
  [{ "a.ts": '\nimport "./h";', "h.ts": "" }, "compile", 2, "no such file. An import names"],
  [{ "a.ts": '\nimport "@shared/nope.ts";' }, "compile", 2, "no such file"],
  [{ "x/a.ts": '\nimport "../h.ts";', "h.ts": "" }, "compile", 2, "its own folder"],
  [{ "a.ts": '\nimport "@std/data-structures";' }, "compile", 2, "only from @shared/"],
  [{ "a.js": '\nrequire("acorn");' }, "compile", 2, 'Cannot import "acorn"'],
];

Deno.test("an error names the learner's own line, and the true cause", async (t) => {
  for (const [files, kind, line, part] of WRONG) {
    await t.step(Object.values(files)[0].trim(), async () => {
      const { verdict, message, line: blamed } = (await outcomeOf(files)).fault!;
      assertStringIncludes(message, part);
      assertEquals([verdict, blamed], [`${kind}-error`, line], message);
    });
  }
});

Deno.test("the instrumented copy runs beside the solution, and outlives a restart", async () => {
  using folder = folderWith({
    "a.ts": 'import { last } from "./h.ts";\nexport const canCross = (s) => last(s) === 3;',
    "h.ts": "export const last = (s: number[]) => s.at(-1);",
  });
  await using sandbox = new Sandbox(HOP, folder.file);
  const counter = "let seen = []; globalThis.__kata = { take: () => seen.splice(0) };";
  const counts = async () =>
    (await sandbox.run([CROSSABLE, [[0]]], { counted: true }))
      .map(({ counts, answer, fault }) => [counts, answer ?? fault?.verdict]);

  assertEquals(await sandbox.instrumented("let = = 1"), false);
  assertEquals(await sandbox.instrumented("function canCross() {}"), false);
  for (const start of ['import { last } from "./h.ts"; export', "const last = (s) => s.at(-1);"]) {
    const copy = `${start} function canCross(s) { seen.push(last(s)); return s[1].x === 1; }`;
    assert(await sandbox.instrumented(copy + counter));
    assertEquals(await counts(), [[[3], "false"], [[0], "runtime-error"]]);
  }
  const [{ answer, counts: none }] = await sandbox.run([CROSSABLE]);
  assertEquals([answer, none], ["true", undefined]);
  await sandbox.restart();
  assertEquals((await counts())[0], [[3], "false"]);
});

Deno.test("a long answer's wait for a busy judge is not the solution's time", async () => {
  using folder = folderWith({ "a.ts": 'const canCross = () => "x".repeat(2e6);' });
  const problem = { ...HOP, signature: { ...HOP.signature!, result: "string" as const } };
  await using sandbox = new Sandbox(problem, folder.file, 300);
  const onSent = () => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2000);
  const [{ fault, answer }] = await sandbox.run([CROSSABLE], { onSent });
  assertEquals(fault ?? answer!.length, 2e6 + 2);
});

Deno.test({
  name: "helpers are in reach and answers are not, wherever the solution lies, and through links",
  ignore: WINDOWS,
  async fn() {
    using project = new Project(["hop"]);
    const helpers = ["practice/hop/h.ts", "practice/lib/cases/h.ts"];
    const secrets = [
      ...["solution.ts", "spoilers/mistakes.ts", "cases/index.ts", "submissions/other.ts"]
        .map((file) => `problems/hop/${file}`),
      ...["cases/index.ts", "brute_force.ts", "history/001.ts", "counterexamples/index.ts"]
        .map((file) => `practice/hop/${file}`),
      "practice/hop/counterexamples/counterexample-1.out",
    ];
    for (const file of [...helpers, ...secrets]) project.write(file, "");
    const links = [...secrets, "problems/hop"].flatMap((secret, i) =>
      ["practice/hop", "practice/lib"].map((folder) => {
        Deno.symlinkSync(project.path(secret), project.path(`${folder}/link${i}.ts`));
        return `${folder}/link${i}.ts${secret.includes(".") ? "" : "/solution.ts"}`;
      })
    );
    const imports = [...helpers, ...secrets, ...links]
      .map((file) => `import "${toFileUrl(project.path(file))}";`).join("\n");
    const homes = ["practice/hop", ".", "problems/hop", "problems/hop/submissions"];
    const files = homes.map((home) => project.write(`${home}/mine.ts`, imports));
    const { stdout } = await project.deno([
      "eval",
      `import { filesOf } from "./kata/languages/typescript/sources.ts";
      console.log(JSON.stringify(${JSON.stringify(files)}.map((file) => filesOf(file).slice(1))));`,
    ]);
    const [own, library] = helpers.map((file) => project.path(file));
    assertEquals(JSON.parse(stdout), [[own, library], [own, library], [library], [library]]);

    Deno.symlinkSync("gone.ts", project.path("broken.ts"));
    assertStringIncludes(await project.expect(2, ["judge", "hop", "broken.ts"]), "link to gone.ts");
  },
});
