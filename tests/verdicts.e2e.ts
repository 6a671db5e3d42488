import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { Project, SOURCE, WINDOWS } from "./support/project.ts";
import { HOP, outcomeOf } from "./support/sandbox.ts";
import { FROG, frogThat } from "./support/solutions.ts";

const SMALL = { ...HOP, memoryLimitMb: 64 };
const RECURSION = "const down = (n) => n && 1 + down(n - 1); down(200_000);";

/** What the solution does, its verdict, the line to blame, and a part of the message. */
const FAULTS: [string, string, number | null, string][] = [
  ["while (stones);", "time-limit", null, "No answer"],
  [
    "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);",
    "time-limit",
    null,
    "No answer",
  ],
  ["(async () => { while (stones) await 0; })();", "time-limit", null, "No answer"],
  ["for (const all = [];;) all.push(new Array(1e5).fill(stones));", "memory-limit", null, "64 MB"],
  ["for (const all = [];;) all.push(new Uint8Array(1e7).fill(1));", "memory-limit", null, "64 MB"],
  ["new ArrayBuffer(2 ** 50);", "memory-limit", null, ""],
  ["close();", "runtime-error", 2, "exit()"],
  ["while (stones) console.log(stones);", "output-limit", 2, "Printed too much"],
  ["while (stones) Deno.stdout.writeSync(new Uint8Array(9999));", "output-limit", null, "too much"],
  ['while (stones) process.stdout.write("x");', "output-limit", 2, "too much"],
  ['while (stones) console.count("turn".repeat(999));', "output-limit", null, "too much"],
  ["try { Deno.exit(0); } catch { /* ignored */ }", "runtime-error", 2, "exit(0)"],
  ["process.exit(0);", "runtime-error", 2, "exit(0)"],
  ['Promise.reject(new Error("stray"));', "runtime-error", 2, "stray"],
  ["throw null;", "runtime-error", null, "Threw null"],
  ["let = = 1;", "compile-error", 2, "SyntaxError"],
];

Deno.test("each fault gets its verdict, with the learner's line", async (t) => {
  for (const [statement, verdict, line, part] of FAULTS) {
    await t.step(statement, async () => {
      const limitMs = verdict === "time-limit" ? 50 : 20_000;
      const { fault } = await outcomeOf({ "a b.ts": frogThat(statement) }, SMALL, limitMs);
      assertEquals([fault?.verdict, line && fault?.line], [verdict, line], fault?.message);
      assertStringIncludes(fault!.message, part);
    });
  }
});

Deno.test("recursion may be deep, and endless recursion is an error", async () => {
  assertEquals((await outcomeOf({ "a.ts": frogThat(RECURSION) })).answer, "true");
  const { fault } = await outcomeOf({ "a.ts": frogThat("canCross(stones);") }, HOP, 20_000);
  assertEquals(fault?.verdict, "runtime-error");
  assertStringIncludes(fault!.message, "call stack");
});

Deno.test({
  name: "recursion may be as deep where the system caps the stack",
  ignore: WINDOWS,
  async fn() {
    using project = new Project(["hop"]);
    const file = project.write(
      "a.ts",
      frogThat(`${RECURSION} console.log("down"); while (stones);`),
    );
    const judge = project.kataArgs(["judge", "hop", file, "--case", "sample-1", "--json"]);
    const capped = ["-c", 'ulimit -s 8192; exec "$@"', "sh", Deno.execPath(), ...judge];
    const report = JSON.parse((await project.run("sh", [...capped, "--time-limit=1.5"])).stdout);
    assertEquals([report.verdict, report.prints], ["time-limit", "down\n"]);
  },
});

Deno.test("an answer of the wrong type never looks right", async () => {
  for (
    const [answer, shown] of [
      ['"true"', '"true" (not a boolean)'],
      ["1", "1 (not a boolean)"],
      ["Promise.resolve(true)", "Promise"],
    ]
  ) {
    const outcome = await outcomeOf({ "a.ts": frogThat(`return ${answer};`) });
    assertStringIncludes(outcome.answer!, shown);
  }
});

Deno.test("a module that does not load, or has no entry, is a compile error", async () => {
  for (const source of ["export function other() {}", "export const canCross = 1;", "throw 1;"]) {
    assertEquals((await outcomeOf({ "a.ts": source })).fault?.verdict, "compile-error");
  }
});

Deno.test("a solution can read only shared/, and can do nothing else", async () => {
  using server = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const reference = new URL("./fixtures/problems/hop/solution.ts", import.meta.url);
  const deeds = [
    `Deno.readTextFileSync(new URL("${reference}"))`,
    'Deno.readTextFileSync("kata/languages/typescript/child/serve.ts")',
    `Deno.writeTextFileSync(${JSON.stringify(`${SOURCE}/nowhere/mark`)}, "")`,
    'Deno.env.get("HOME")',
    'new Deno.Command(Deno.execPath(), { args: ["--version"] }).outputSync()',
    `Deno.connect({ hostname: "127.0.0.1", port: ${server.addr.port} })`,
    `import("${reference}" + "")`,
    `eval('imp' + 'ort("${reference}")')`,
  ].map((deed) =>
    `try { await ${deed}; console.log("did"); } catch (e) { console.log(e.message); }`
  );
  const { prints } = await outcomeOf({ "a.ts": `${deeds.join("\n")}\n${FROG}` });
  assertEquals(prints!.match(/^Requires \w+ access|Cannot import/gm)?.length, deeds.length, prints);

  for (
    const source of [
      `export { canCross } from // A comment hides this from the judge.\n"${reference}";`,
      `export { canCross } from "http://127.0.0.1:${server.addr.port}/a.ts";`,
    ]
  ) {
    assertMatch((await outcomeOf({ "a.ts": source })).fault!.message, /read access|only from/);
  }
});

Deno.test("a right solution may print, change its arguments, and have type errors", async () => {
  const { answer, prints } = await outcomeOf({
    "a,b/c.ts": frogThat(
      `console.log({ stones }, '{"outcomes":[]}'); console.log("%d%%", 5);
      const answer: string = solve(stones); stones.fill(0); return answer;`,
    ),
  });
  assertEquals([answer, prints], ["true", '{ stones: [ 0, 1, 3 ] } {"outcomes":[]}\n5%\n']);
});

Deno.test("a stray rejection in a batch is blamed on its own input", async () => {
  using project = new Project(["hop"]);
  const source = frogThat('if (stones.join() === "0,1,2,4") Promise.reject(new Error("rare"));');
  const report = await project.json(["judge", "hop", project.write("a.ts", source)]);
  assertEquals([report.verdict, report.error.line, report.counterexample.input], [
    "runtime-error",
    2,
    "[0,1,2,4]\n",
  ]);
});

Deno.test("the prints are the counterexample's own, as text, and its replay works for any file", async () => {
  using project = new Project(["hop"]);
  const file = project.write(
    "a.ts",
    frogThat('console.log("\\x1b[2J", stones.join()); if (stones[2] === 3) return false;'),
  );
  const report = await project.json(["judge", "hop", file]);
  assertEquals(report.counterexample, { input: "[0,1,3]\n", expected: "true", actual: "false" });
  assertEquals(report.prints, "\x1b[2J 0,1,3\n");
  const replayed = await project.expect(1, report.replay.split(" ").slice(3));
  assertStringIncludes(replayed, "prints    \\u{1b}[2J 0,1,3");
  assert(!project.has("practice"));
});

Deno.test("state kept between calls is a wrong answer, and is named", async () => {
  using project = new Project(["hop"]);
  const source = frogThat("return memo[stones.length] ??= solve(stones);", "const memo = [];");
  const report = await project.json(["judge", "hop", project.write("a.ts", source)]);
  assertEquals([report.verdict, report.mistake], ["wrong-answer", null]);
  assertStringIncludes(report.notes.join(), "keep state");
});

Deno.test("stress repeats itself for a seed, and the case that it names fails again", async () => {
  using project = new Project(["hop"]);
  const source = frogThat(
    "if (stones.length === 23 && stones[22] % 4 === 3) return !solve(stones);",
  );
  const file = project.write("a.ts", source);
  const hunt = () => project.json(["stress", "hop", file, "--seed", "7", "--seconds", "60"]);
  const [first, second] = [await hunt(), await hunt()];
  assertEquals([first.verdict, first.seed, first.passed], ["wrong-answer", 7, second.passed]);
  await project.expect(1, ["judge", "hop", file, "--case", first.cases.at(-1).name]);
  await project.expect(0, ["stress", "hop", "problems/hop/solution.ts", "--seconds", "0.2"]);
});
