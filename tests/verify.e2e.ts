import { cpSync, readdirSync } from "node:fs";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { addKind } from "./support/kinds.ts";
import { Project } from "./support/project.ts";
import { testWith } from "./support/toolchains.ts";

const AT = "problems/top";

Deno.test("a new problem is eight files, is accepted at once, and verify only advises", async () => {
  using project = new Project([]);
  await project.expect(0, ["new", "top"]);
  const entries = readdirSync(project.path(AT), { recursive: true, withFileTypes: true });
  assertEquals(entries.filter((entry) => entry.isFile()).length, 8);
  await project.expect(0, ["judge", "top", `${AT}/solution.ts`]);
  for (const args of [["fmt", "--check", AT], ["lint", AT]]) {
    assertEquals((await project.deno(args)).code, 0);
  }
  assertMatch(
    await project.expect(0, ["verify", "top"]),
    /advice: \S+problem.ts:3 has a placeholder[^]*is sound/,
  );
  for (const id of ["top", "../up", "Big", "con", "lib"]) await project.expect(2, ["new", id]);
});

Deno.test("four files are sound, and --write adds the answers and the index", async () => {
  using project = new Project([]);
  addKind(project, "checker");
  project.write("problems/checker/cases/edge-rising.in", "[1,2]\n");
  assertStringIncludes(await project.expect(0, ["verify", "checker", "--write"]), "is sound");
  assertEquals(project.read("problems/checker/cases/edge-rising.out"), "1\n");
});

testWith("python", "a model solution gets the whole judge, or else the small inputs", async () => {
  using project = new Project([]);
  await project.expect(0, ["new", "top"]);
  const model = (answer: string) =>
    project.write(
      `${AT}/solution.py`,
      `class Solution:\n    def largest(self, all): return ${answer}\n`,
    );
  model("max(all[:99])");
  assertStringIncludes(await project.expect(0, ["verify"]), "solution.cpp is missing");
  assertStringIncludes(await project.expect(1, ["verify", "top"]), "solution.py gets wrong-answer");
  model("max(all + [0])");
  assertStringIncludes(await project.expect(1, ["verify"]), "solution.py gets wrong-answer");

  for (const [code, KATA_NO_SKIP] of [[0, ""], [1, "1"]] as const) {
    const env = { PATH: project.outside, KATA_NO_SKIP };
    assertMatch(
      await project.expect(code, ["verify", "top"], { env }),
      /skipped: Python cannot run/,
    );
  }
});

Deno.test("among several problems, a starter with a type error is put down to its own", async () => {
  using project = new Project([]);
  for (const id of ["checker", "calls"]) addKind(project, id);
  project.edit(
    "problems/checker/problem.ts",
    /$/,
    `problem.starter += "export const n: number = '';";`,
  );
  const said = await project.expect(1, ["verify"]);
  assertMatch(said, /checker.problem.ts has a starter that does not compile/);
  assertStringIncludes(said, "calls is sound");
});

Deno.test("each way of breaking a problem is found, with its file and a remedy", async (t) => {
  using sound = new Project([]);
  await sound.expect(0, ["new", "top"]);
  let project: Project;
  const edit = (file: string, from: string | RegExp, to: string) => () =>
    project.edit(`${AT}/${file}`, from, to);
  const write = (file: string, text: string) => () => project.write(`${AT}/${file}`, text);
  const importing = (file: string, from: string) => edit(file, /^/, `import "${from}";\n`);
  const solver = (file: string, body: string) =>
    write(file, `export const largest = (all: number[]) => ${body};`);
  const adding = (part: string) =>
    write(
      "generate.ts",
      `import { generatorFor } from "@shared/authoring/derived.ts"; import { problem } from "./problem.ts";
      export const generator = generatorFor(problem, { ${part} });`,
    );
  const mistakes = (all: object) =>
    write("spoilers/mistakes.ts", `export const mistakes = ${JSON.stringify(all)};`);

  // A check that fails stops those that rely on it, so each run has the faults of one step.
  const runs: Record<string, () => unknown>[] = [
    {
      'problem.ts imports "./solution.ts"': importing("problem.ts", "./solution.ts"),
      'solution.ts imports "./problem.ts"': importing("solution.ts", "./problem.ts"),
      'picture.ts imports "../../kata/main.ts"': write(
        "picture.ts",
        'import "../../kata/main.ts";',
      ),
      "Only the sandbox may load a submission": importing(
        "solution_test.ts",
        "./submissions/octocat.ts",
      ),
      "README.md is missing": () => project.remove(`${AT}/README.md`),
      "a.b.ts is not a plain file named": write("submissions/a.b.ts", ""),
    },
    { "has another id": edit("problem.ts", '"top"', '"other"') },
    {
      "index.ts is out of date": edit("cases/index.ts", 'sample-1",', 'sample-2",'),
      "edge-x.in has no .out file": write("cases/edge-x.in", "[1]\n"),
      "Odd.in has an unusable name": write("cases/Odd.in", "[1]\n"),
      "edge-y.in does not parse": () =>
        ["in", "out"].map((end) => write(`cases/edge-y.${end}`, "[1")()),
      "sample-1.out says 2": write("cases/sample-1.out", "2\n"),
      "README.md does not begin with the title": edit("README.md", "# Largest", "# Least"),
      "README.md does not state the time O(n)": edit("README.md", "O(n)", "linear"),
      "README.md does not show cases": () => {},
    },
    { "sample-1.in breaks a limit": edit("problem.ts", "output:", "where: () => false, output:") },
    {
      "makes few valid inputs": edit(
        "problem.ts",
        "output:",
        "where: ({ numbers }) => numbers.join() === '3,-1,7,2', output:",
      ),
    },
    {
      "makes odd-1 differently": adding(
        "families: { odd: () => [[1, 2, 3].map(() => Math.random() * 999 | 0)] }",
      ),
    },
    { "makes full-empty invalid": adding("extremes: { empty: () => [[]] }") },
    { "shrinks tiny-1 to an invalid input": adding("shrink: () => [[[]]]") },
    {
      "answers tiny-1 wrongly: Never 0": edit(
        "problem.ts",
        "output:",
        "check: (_, __, n) => n ? undefined : 'Never 0', output:",
      ),
    },
    { "brute_force.ts says": solver("spoilers/brute_force.ts", "all[0]") },
    {
      "brute_force.ts throws or is too slow": solver("spoilers/brute_force.ts", "all[0].nothing()"),
    },
    {
      "__snapshots__ is stale": edit("__snapshots__/solution_test.ts.snap", "To do", "Done"),
      "first.ts gets wrong-answer": solver("spoilers/approaches/first.ts", "all[0]"),
      "octocat.ts gets wrong-answer": solver("submissions/octocat.ts", "0"),
      "has harmless, which is accepted": mistakes({
        harmless: { lesson: "None", edits: [["(best, number))", "(number, best))"]] },
        least: { lesson: "Not min", verdict: "time-limit", edits: [["max", "min"]] },
      }),
      "has least, which gets wrong-answer, and claims time-limit": () => {},
    },
    {
      "has a starter that is accepted": edit(
        "problem.ts",
        /$/,
        "problem.starter = 'export const largest = (all: number[]) => Math.max(...all);';",
      ),
      'The mistake gone edits "nowhere", which stands 0 times': mistakes({
        gone: { lesson: "Gone", edits: [["nowhere", ""]] },
      }),
    },
  ];
  for (const faults of runs) {
    await t.step(Object.keys(faults)[0], async () => {
      using _ = project = new Project([]);
      cpSync(sound.path(AT), project.path(AT), { recursive: true });
      for (const breakIt of Object.values(faults)) breakIt();
      const { code, stdout } = await project.kata(["verify", "top"]);
      const flaws = stdout.match(/^✗ \S+ .+\n {4}\S.*/gm)?.join("\n") ?? stdout;
      for (const flaw of Object.keys(faults)) assertStringIncludes(flaws, flaw);
      assert(code === 1);
    });
  }
});
