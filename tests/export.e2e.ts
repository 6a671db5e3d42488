import { symlinkSync } from "node:fs";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { answerOf } from "@shared/authoring/call.ts";
import type { Problem } from "@shared/authoring/contract.ts";
import { defineTextProblem } from "@shared/authoring/text_problem.ts";
import { loadProblem } from "../kata/catalogue/problems.ts";
import { forLeetCode } from "../kata/languages/typescript/linking/leetcode.ts";
import { forNode } from "../kata/languages/typescript/linking/node_program.ts";
import { readSolution } from "../kata/languages/typescript/linking/read.ts";
import { addKind, KINDS } from "./support/kinds.ts";
import { Project, WINDOWS } from "./support/project.ts";
import { FROG, frogThat } from "./support/solutions.ts";

Deno.test("both exports work for a class, a change in place, and nodes", async () => {
  using project = new Project([]);
  for (const id of ["in-place", "tree", "calls"]) {
    addKind(project, id);
    const { reference, sample: [input, output] } = KINDS[id];
    const folder = project.path(`problems/${id}`), problem = await loadProblem(id, folder);
    const signature = problem.signature!,
      file = project.write("a.ts", reference.replace("export ", ""));
    const found = readSolution(project.path(file), signature);
    const entry = new Function(`${await forLeetCode(signature, found)}\nreturn f;`)();
    assertEquals(answerOf(signature, entry, problem.parse(input)), output);
    project.write("main.cjs", await forNode({ problem, folder }, found));
    assertEquals((await project.run("node", ["main.cjs"], { input })).all, `${output}\n`);
  }
});

Deno.test("a contest's program is short, and uses the contest's files", async () => {
  using project = new Project([]);
  const file = project.write(
    "a.ts",
    `// The largest
    const deep = (n: number): number => n && 1 + deep(n - 1);
    export const solve = (input: string) => input.split(/\\s+/).toSorted().at(deep(4e4) - 4e4 - 1);`,
  );
  for (const files of [undefined, { input: "a.in", output: "a.out" }]) {
    const problem = defineTextProblem({ id: "a", title: "A", files }) as Problem;
    const found = readSolution(project.path(file), problem.signature!);
    const program = await forNode({ problem, folder: project.root }, found);
    assert(program.split("\n").length < 60, program);
    project.write("a.in", "4 5");
    const run = (input: string) => project.run("node", [project.write("a.js", program)], { input });
    assertEquals((await run("\ufeff1 3\r\n2")).all, "3\n");
    if (files) assertEquals([(await run("")).all, project.read("a.out")], ["5\n", "5\n"]);
  }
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
  const python = ["export", "hop", project.write("a.py", ""), "--format", "node"];
  assertStringIncludes(await project.expect(2, python), "A Python solution needs no export");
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
      `import { readSolution } from "./kata/languages/typescript/linking/read.ts";
    for (const file of ${
        JSON.stringify([...files, "practice/hop/twin.ts"].map((file) => project.path(file)))
      }) {
      try { readSolution(file, { entry: "f", params: [] }); } catch (error) { console.log(/only from|a link to/.test(error.message)); }
    }`,
    ]);
    assertEquals(stdout, "true\n".repeat(8), all);
  },
);
