import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { toFileUrl } from "@std/path";
import { nudgeTo } from "../kata/grade/grade.ts";
import { runOwnTests } from "../kata/languages/typescript/testing/own_tests.ts";
import { writer } from "../kata/languages/typescript/testing/test_text.ts";
import { HOP } from "./support/sandbox.ts";
import { addKind, KINDS } from "./support/kinds.ts";
import { Project } from "./support/project.ts";
import { EAGER_FROG, FROG, frogThat } from "./support/solutions.ts";

const ATTEMPT = "practice/hop/solution.ts", TESTS = "practice/hop/my_test.ts";

const testFile = (entry: string, ...bodies: string[]) =>
  `import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { ${entry} } from "./solution.ts";
${bodies.map((body, i) => `Deno.test("test ${i + 1}", () => { ${body} });\n`).join("")}`;

Deno.test("the learner's tests stand beside the verdict, and never change it", async () => {
  using project = new Project(["hop"]);
  await project.expect(0, ["start", "hop"]);
  project.write(ATTEMPT, EAGER_FROG);
  const wrong = await project.expect(1, ["judge", "hop"]);
  assertMatch(wrong, /✗ wrong-answer[^]*✓ your tests {2}1 passed/);

  project.write(TESTS, project.read(TESTS) + wrong.match(/^Deno\.test[^]*^}\);$/m));
  project.write("practice/lib/more.test.ts", 'Deno.test("nodes", () => void new ListNode(1));');
  const { tests } = await project.json(["judge", "hop"]);
  assertEquals([tests.passed, tests.failed, tests.failures[0].file], [2, 1, TESTS]);

  project.write(ATTEMPT, FROG.replace("export ", ""));
  assertMatch(await project.expect(0, ["judge", "hop"]), /✓ accepted[^]*Add the word "export"/);

  const run = (problem: typeof HOP, file: string, limitMs: number) =>
    project.act(() => runOwnTests(problem, [project.path(file)], { limitMs }));
  const loop = project.write("loop_test.ts", 'Deno.test("spin", () => { for (;;); });');
  const { failures } = await run(HOP, loop, 300);
  assertStringIncludes(failures[0].message, "endless loop");
  for (const item of ["[Math.random()]", "new Uint8Array(1e6).fill(1)"]) {
    const hog = `Deno.test("hog", () => { for (const all = [];;) all.push(${item}); });`;
    const small = { ...HOP, memoryLimitMb: 20 };
    const [failure] = (await run(small, project.write(loop, hog), 60_000)).failures;
    assertEquals([failure.name, failure.message], [
      "hog",
      "It used more than 20 MB, and was stopped.",
    ]);
  }
});

Deno.test("the supplied tests reach all of the library, and what LeetCode preloads", async () => {
  using project = new Project(["hop"]);
  await project.expect(0, ["start", "hop"]);
  project.copyTool();
  const library = [...Deno.readDirSync(project.path("shared"))].map(({ name }) => name)
    .filter((name) => /^(?!_)\w+(?<!_test|_bench)\.ts$/.test(name));
  const imports = library.map((name) => `import "@shared/${name}";`).join("");
  project.write(
    ATTEMPT,
    frogThat("new Deque([_.sum(stones)]);", imports).replace("canCross", "mine"),
  );
  const { code, all } = await project.deno(["test", "--no-check", "practice/hop/solution_test.ts"]);
  assertEquals(code, 0, all);
});

Deno.test("the supplied tests allow the problem's own time, and leave shared/ importable", async () => {
  using project = new Project(["hop"]);
  const script = project.write(
    "practice/limit_test.ts",
    `import { problem } from "../problems/hop/problem.ts";
    const load = (name) => import(import.meta.resolve("@shared/" + name));
    const { testAttempt } = await load("authoring/practice_suite.ts");
    await Promise.all(["authoring/random.ts", "preloaded.ts"].map(load));
    await testAttempt({
      problem: { ...problem, timeLimitMs: 50 },
      cases: [{ name: "spin", input: "[0,1]", output: "true" }],
      counterexamples: [],
      load: () => Promise.resolve({ canCross() { for (;;); } }),
    });`,
  );
  const { all } = await project.deno(["test", "-A", "--no-check", script]);
  assertStringIncludes(all, "no answer after 50 ms");
});

Deno.test("a test file that does not load gets true advice, and .only is no failure", async () => {
  using project = new Project(["hop"]);
  await project.expect(0, ["start", "hop"]);
  for (
    const [source, advice] of [
      [FROG.replace("export ", "export default "), /Take the word "default" from/],
      [`// function canCross\n${FROG.replace("canCross", "cancross")}`, /Define canCross, with/],
      [`import "@std/data-structures";\n${FROG}`, /^(?![^]*deno add)[^]*no such package/],
    ] as const
  ) {
    project.write(ATTEMPT, source);
    assertMatch((await project.kata(["judge", "hop"])).all, advice);
  }
  project.write(ATTEMPT, FROG);
  project.write(TESTS, testFile("canCross", "", "throw 1").replace("test(", "test.only("));
  assertStringIncludes(await project.expect(0, ["judge", "hop"]), "1 passed, and .only kept");
  await project.expect(0, ["grade", "hop"]);
  project.write(TESTS, "Deno.test(");
  assertStringIncludes(await project.expect(1, ["grade", "hop"]), "do not load");
});

Deno.test("a pasted test passes every right answer of any kind, and fails a wrong one", async () => {
  using project = new Project(["hop"]);
  // Each kind's wrong solution fails on these.
  const cases: Record<string, string[]> = {
    nested: ["[3]", '[["3"]]'],
    checker: ["[1,2,2]", "1"],
    calls: ['["f","add","total"]\n[[],[3],[]]', "[null,null,3]"],
    pair: ['["a,"]', '["a,"]'],
  };
  const imports: string[] = [];
  const starterImport = 'import { GraphNode as _Node } from "@shared/nodes.ts";\n';
  for (const [id, { sample, reference, right, wrong }] of Object.entries(KINDS)) {
    addKind(project, id);
    const { problem } = await import(toFileUrl(project.path(`problems/${id}/problem.ts`)).href);
    const [input, output] = cases[id] ?? sample;
    for (const [name, source] of Object.entries({ right: right ?? reference, wrong })) {
      project.write(`practice/${id}-${name}/solution.ts`, starterImport + source);
      const test = writer.testText(
        { problem, folder: "" },
        { name: `${id} ${name}`, input, output },
        "",
      )!;
      project.write(`practice/${id}-${name}/my_test.ts`, test);
      imports.push(`import "./${id}-${name}/my_test.ts";\n`);
    }
  }
  const all = project.write("practice/all_test.ts", imports.join(""));
  const { stdout } = await project.deno(["test", "--no-check", all]);
  for (const id of Object.keys(KINDS)) {
    assertStringIncludes(stdout, `${id} right ... ok`);
    assertStringIncludes(stdout, `${id} wrong ... FAILED`);
  }
});

Deno.test("grade counts the mistakes that the learner's own inputs catch", async () => {
  using project = new Project(["hop"]);
  const expecting = (stones: string, answer: boolean) =>
    `assertEquals(canCross(${stones}), ${answer});`;
  project.write(TESTS, testFile("canCross", expecting("[0, 1]", true), expecting("[0, 2]", true)));
  assertMatch(
    await project.expect(1, ["grade", "hop"]),
    /1 wrong test[^]*test 2 .*my_test.ts:4\n.*canCross\(\[0,2]\) gives false/,
  );

  project.write(
    TESTS,
    testFile("canCross", expecting("[0, 2]", false), expecting("[0, 1, 2, 3, 3]", true)),
  );
  project.write(
    "practice/hop/borrowed_test.ts",
    `import "./solution_test.ts";
import { cases } from "../../problems/hop/cases/index.ts";
import { canCross } from "./solution.ts";
Deno.test("stored", () => cases.forEach(({ input, output }) => {
  if (String(canCross(JSON.parse(input))) !== output.trim()) throw new Error();
}));`,
  );
  const graded = await project.expect(0, ["grade", "hop"]);
  assertMatch(graded, /catch 1 of 3 wrong solutions\n.*A jump may be shorter\n.*rules out/);
  assertMatch(await project.expect(0, ["list"]), /hop .* 1 of 3/);

  project.write(TESTS, 'import "../../problems/hop/solution.ts";');
  const { valid, caught, total, wrong } = await project.json(["grade", "hop"]);
  assertEquals([valid, caught, total], [false, 0, 3]);
  assertStringIncludes(wrong[0].message, "earn nothing");

  const nudge = nudgeTo({ name: "greedy", lesson: "Heaviest first can fail: try [5,4,4]" });
  assertEquals(nudge, "Heaviest first can fail");
});

Deno.test("grade leaves a mistake that is only slow to the judge", async () => {
  using project = new Project(["hop"]);
  const slow = 'slow: { lesson: "It is slow", verdict: "too-slow", edits: [] },';
  project.edit("problems/hop/spoilers/mistakes.ts", "eager:", `${slow} eager:`);
  project.write(TESTS, testFile("canCross", ""));
  const { total, nudge } = await project.json(["grade", "hop"]);
  assertEquals([total, nudge], [3, "The first jump must be exactly 1"]);
});

Deno.test("grade names each test that pins one of several right answers, and no other", async () => {
  using project = new Project(["hop"]);
  for (
    const [id, pinning, fair] of [
      ["tolerance", "assertEquals(f([3]), 1);", "assertAlmostEquals(f([3]), 1, 1e-5);"],
      ["checker", "assertEquals(f([2, 1, 2]), 0);", "assertEquals(f([1, 2, 1]), 1);"],
    ]
  ) {
    addKind(project, id);
    project.write(`practice/${id}/my_test.ts`, testFile("f", pinning, fair));
    const { wrong } = await project.json(["grade", id]);
    assertEquals(wrong.map(({ name }: { name: string }) => name), ["test 1"], id);
    assert(/pins one of several[^]*Right too: f\(/.test(wrong[0].message), wrong[0].message);
  }
});
