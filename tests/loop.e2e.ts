import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import { FIXTURES, Project } from "./support/project.ts";
import { EAGER_FROG, FROG, frogThat } from "./support/solutions.ts";

const ATTEMPT = "practice/hop/solution.ts", SUITE = "practice/hop/solution_test.ts";
/** A new project's first type check takes seconds, so one test alone has it. */
const QUICKLY = ["test", "--no-check"];

Deno.test("a kata goes from start to red to green to accepted, and git stays clean", async () => {
  using project = new Project(["hop"]);
  await project.initGit();
  assertStringIncludes(await project.expect(0, ["start", "hop"]), "deno test practice");
  const red = await project.deno([...QUICKLY, SUITE]);
  assertEquals(red.code, 1);
  assertMatch(red.stdout, /input {5}\S.*\nexpected {2}\S+\nactual {4}threw Error: To do/);
  assertEquals(red.stdout.match(/^in all .*/gm), ["in all    4 cases: 4 fail"]);
  assert(red.stdout.split("\n").length <= 22 && !/ext:|\.\.\. ok/.test(red.stdout), red.stdout);

  project.write(ATTEMPT, FROG);
  assertMatch(
    (await project.deno([...QUICKLY, "practice/hop"])).stdout,
    /ok \| 5 passed \| 0 failed/,
  );
  assertStringIncludes(await project.expect(0, ["judge", "hop"]), "--editorial");
  assertStringIncludes(await project.expect(0, ["start", "hop"]), "untouched");
  assertEquals(project.read(ATTEMPT), FROG);
  assertEquals(await project.git("status", "--porcelain"), "");

  const { stdout } = await project.deno(["info", "--json", SUITE]);
  assertStringIncludes(stdout, "problems/hop/problem.ts");
  assert(!/problems\/hop\/solution.ts|spoilers|npm:@datastructures/.test(stdout));
});

Deno.test("an attempt that was renamed to solution.js is named", async () => {
  using project = new Project(["hop"]);
  project.write("practice/hop/solution.js", "");
  assertMatch(await project.expect(2, ["judge", "hop"]), /Rename .*solution.js to solution.ts/);
});

Deno.test("the supplied tests run a solution as the judge does, and say what they did not run", async (t) => {
  using project = new Project(["hop"]);
  await project.expect(0, ["start", "hop"]);
  project.write("practice/lib/frog.ts", FROG);
  project.write("practice/hop/more/odd.ts", "\nexport const odd = (s: number[]) => s[9].x;");
  const pasted =
    "var canCross = function (s) { for (i of s); return new Deque([i]).back() === 3; }";
  const helped = `import { Queue } from "@shared/queue.ts";
    import { canCross as solve } from "../lib/frog.ts";
    const canCross = (s) => new Queue() && new MinHeap() && solve(new ListNode(s).val);`;
  for (
    const [source, code, shown] of [
      [helped, 0, /ok \| 4 passed/],
      [pasted, 1, /4 cases: 1 fail, 3 pass/],
      [EAGER_FROG, 1, /ERRORS\s+hop edge-0-2 .*\n.*\ninput +\[0,2]\nexpected +false\nactual +true/],
      [
        'import { odd } from "./more/odd.ts";\nexport default (s) => odd(s);',
        1,
        /more\/odd.ts:2, from solution.ts:2/,
      ],
      ['export * from "../../problems/hop/solution.ts";', 1, /Cannot import[^]*4 not run/],
      [frogThat("Deno.exit(0);"), 1, /Called exit/],
      [frogThat("while (stones) console.log(1);"), 1, /endless loop[^]*1 fail, 3 not run/],
      [frogThat("", "while (Date);"), undefined, /endless loop outside/],
    ] as const
  ) {
    await t.step(String(shown), async () => {
      project.write(ATTEMPT, source);
      // Nor does updating snapshots approve anything.
      const ran = await project.deno(["test", "-u", SUITE]);
      assertMatch(ran.all, shown);
      assert(code === undefined ? ran.code !== 0 : ran.code === code);
      assert(ran.stdout.split("\n").length < 30, ran.all);
    });
  }

  await t.step("lines stay true beside a test that imports the files as code", async () => {
    const types = "interface A {\n  a: 1;\n}\n\n\n";
    project.write(
      "practice/hop/more/odd.ts",
      `${types}export function odd(): never {\n\nthrow Error();\n}`,
    );
    project.write(
      ATTEMPT,
      `${types}import { odd } from "./more/odd.ts";\n\nexport const canCross = () =>\nodd();`,
    );
    const { stdout } = await project.deno(["test", "--no-check", "practice/hop"]);
    assertMatch(
      stdout,
      /at +more\/odd.ts:8, from solution.ts:9\n[^]*practice\/hop\/solution.ts:9:1\n/,
    );
  });

  await t.step("a counterexample that the statement rules out is not run", async () => {
    project.write(ATTEMPT, FROG);
    project.write("practice/hop/counterexamples/counterexample-1.in", "[0,77]\n");
    project.write("practice/hop/counterexamples/counterexample-1.out", "true\n");
    project.edit(
      "problems/hop/problem.ts",
      "output:",
      "where: ({ stones }) => stones[1] !== 77, output:",
    );
    assertStringIncludes(await project.expect(0, ["judge", "hop"]), "Skipped");
    assertMatch((await project.deno(["test", SUITE])).stdout, /4 passed \| 0 failed \| 1 ignored/);
  });

  await t.step("a crash is red where the answer is unknown", async () => {
    project.write("problems/hop/cases/edge-0-2.out", "(unknown)\n");
    for (const deed of ["throw 1", "return"]) {
      project.write(ATTEMPT, frogThat(`if (stones.length === 2) ${deed};`));
      assertMatch((await project.deno(["test", SUITE])).stdout, /4 cases: 1 fail, 3 pass/);
    }
  });
});

Deno.test("the first release's test file still runs, and is replaced only if untouched", async () => {
  using project = new Project(["max-of"]);
  const suite = "practice/max-of/solution_test.ts";
  const old = Deno.readTextFileSync(join(FIXTURES, "released", suite));
  project.write(suite, `${old}// Mine.\n`);
  project.write("practice/max-of/solution.ts", project.read("problems/max-of/solution.ts"));
  await project.expect(0, ["start", "max-of"]);
  assertEquals(project.read(suite), `${old}// Mine.\n`);
  assertMatch((await project.deno([...QUICKLY, suite])).stdout, /ok \| 3 passed/);

  project.write(suite, old);
  project.edit("practice/max-of/solution.ts", "export ", "");
  await project.expect(0, ["start", "max-of"]);
  assertMatch((await project.deno([...QUICKLY, suite])).stdout, /ok \| 3 passed/);
});

Deno.test("a counterexample is kept once, replays, and runs first from then on", async () => {
  using project = new Project(["hop"]);
  await project.expect(0, ["start", "hop"]);
  project.write(
    ATTEMPT,
    frogThat("if (stones.length === 5 && stones[4] === 9) return !solve(stones);"),
  );
  const { counterexample, replay } = await project.json(["judge", "hop"]);
  assertEquals(
    project.read("practice/hop/counterexamples/counterexample-1.in"),
    counterexample.input,
  );
  assertEquals(replay, "deno task kata judge hop --case counterexample-1");
  assertEquals((await project.json(replay.split(" ").slice(3))).counterexample, counterexample);

  const again = await project.json(["judge", "hop"]);
  assertEquals(again.cases.map(({ name }: { name: string }) => name), ["counterexample-1"]);
  assert(!project.has("practice/hop/counterexamples/counterexample-2.in"));
  const { stdout } = await project.deno([...QUICKLY, SUITE]);
  assertMatch(stdout, /solution_test.ts\nhop counterexample-1 \.\.\. FAILED/);

  project.write("practice/hop/counterexamples/counterexample-1.in", "[0,");
  assertStringIncludes(await project.expect(1, ["judge", "hop"]), "Skipped");
  project.remove("practice/hop/counterexamples");
  project.write(ATTEMPT, FROG);
  await project.expect(0, ["judge", "hop"]);
  assertEquals((await project.deno([...QUICKLY, "practice"])).code, 0);
});

Deno.test("a slip gets exit 2 and advice, with no stack", async () => {
  using project = new Project(["hop"]);
  for (
    const [args, advice] of [
      ["jugde hop", "Did you mean judge?"],
      ["start hopp", "Did you mean hop?"],
      ["start ../kata", "kata list"],
      ["judge hop", "kata start hop"],
      ["judge hop nowhere.ts", "There is no file nowhere.ts"],
      ["judge hop deno.json", "--cmd"],
      ["judge hop problems/hop/solution.ts --case sampel-1", "Did you mean sample-1?"],
      ["stress hop --seconds soon", "a number above 0"],
      ["solve hop problems", "is a folder"],
      ["export hop --format java", "leetcode, node"],
      ["restore hop 3", "no old attempt 3"],
    ]
  ) {
    const { code, stdout, stderr } = await project.kata(args.split(" "));
    assertEquals([code, stdout, /^\s+at /m.test(stderr)], [2, "", false], args);
    assertStringIncludes(stderr, advice);
  }
  assertStringIncludes(await project.expect(0, []), "Next: deno task kata start");
  assertStringIncludes(await project.expect(0, ["--help"]), "judge [options] <id> [file]");
});
