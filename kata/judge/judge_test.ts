// The judge's logic, against a runner that is only a function, with no process and no clock.
import { assert, assertEquals, assertRejects, assertStringIncludes } from "@std/assert";
import { generatorFor } from "@shared/authoring/derived.ts";
import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { LoadedProblem } from "../catalogue/problems.ts";
import { LoadFailure, type Outcome, type Runner } from "../runners/runner.ts";
import { Fuzzer, StrategyOver } from "./hunt/fuzzer.ts";
import { judge } from "./judge.ts";
import { type Oracle, referenceOracle, SecondSolution } from "./oracle.ts";
import { fullPlan, type Stage } from "./plan.ts";
import type { Report } from "./report.ts";
import { Tally } from "./tally.ts";
import { spoilt } from "./trials.ts";
// The judge imports these late, which without read access works only if they are loaded already.
import "./failure.ts";
import "./hunt/hunt.ts";

const problem = defineProblem({
  id: "largest",
  title: "Largest",
  entry: "largest",
  input: { nums: list(int(-999, 999), [1, 300]) },
  output: int(),
});
const largest = (nums: number[]) => Math.max(...nums);
const fromZero = (nums: number[]) => Math.max(0, ...nums);

const KATA: LoadedProblem = {
  problem,
  folder: "",
  generator: generatorFor(problem),
  reference: ([nums]) => String(largest(nums as number[])),
  unread: [],
  cases: () => [{ name: "sample-1", input: "[3,7]\n", output: "7\n" }],
  wrongSolutions: () => Promise.resolve([{ lesson: "All may be negative", entry: fromZero }]),
};
const IMPORTED: LoadedProblem = { ...KATA, reference: undefined, unread: ["The numbers are odd"] };

const CRASH: Outcome = { ms: 0, fault: { verdict: "runtime-error", message: "Boom" } };
const HANG: Outcome = { ms: 9999, fault: { verdict: "time-limit", message: "No answer" } };

/** `calls` counts the inputs since the last restart. It answers seven inputs at a time at most. */
function fake(solve: (nums: number[], calls: number) => number | Outcome) {
  let calls = 0;
  const runner: Runner & { restarts: number } = {
    clock: "cpu",
    canBatch: true,
    files: [],
    limitMs: 2000,
    restarts: 0,
    run: (inputs) =>
      Promise.resolve(
        inputs.slice(0, 7).map(([nums]) => {
          const result = solve(nums as number[], calls++);
          return typeof result === "number" ? { ms: 1, answer: String(result) } : result;
        }),
      ),
    prepare() {},
    restart: () => Promise.resolve(void ([calls] = [0, runner.restarts++])),
    async [Symbol.asyncDispose]() {},
  };
  return runner;
}

function judged(runner: Runner, loaded = KATA, oracle?: Oracle, stages?: Stage[]) {
  const context = { loaded, runner, oracle: oracle ?? referenceOracle(loaded) };
  return judge(context, stages ?? fullPlan(loaded, { canBatch: true }), { investigate: !stages });
}

Deno.test("a right solution meets every stage in order, and each case is counted once", async () => {
  const { verdict, cases, passed, notes } = await judged(fake(largest));
  assertEquals([verdict, notes], ["accepted", []]);
  assertEquals(cases.slice(0, 4).map(({ name }) => name), [
    "sample-1",
    "tiny",
    "seeded",
    cases.find(({ name }) => name.startsWith("full-"))!.name,
  ]);
  assertEquals(cases.reduce((sum, { count = 1 }) => sum + count, 0), passed);
});

Deno.test("a failure on a long input is shrunk to its cause", async () => {
  const report = await judged(
    fake((nums) => nums.length > 4 && nums.includes(999) ? 0 : largest(nums)),
  );
  const [nums] = problem.parse(report.counterexample!.input) as number[][];
  assertEquals([nums.toSorted(), report.mistake], [[0, 0, 0, 0, 999], null]);
});

Deno.test("a known mistake is named, and one that only resembles it is not", async () => {
  const same = await judged(fake((nums) => nums.reduce((a, b) => a > b ? a : b, 0)));
  assertEquals([same.counterexample, same.mistake], [
    { input: "[-1]\n", expected: "-1", actual: "0" },
    "All may be negative",
  ]);
  const near = await judged(fake((nums) => nums.length === 1 ? fromZero(nums) : largest(nums)));
  assertEquals([near.counterexample, near.mistake], [same.counterexample, null]);
});

Deno.test("shrinking keeps the verdict, and does not slide into another fault", async () => {
  const report = await judged(fake((nums) => nums.length > 1 ? CRASH : 5));
  assertEquals([report.verdict, report.counterexample!.input], ["runtime-error", "[1,2]\n"]);
});

Deno.test("a failure that a new process does not repeat is put down to kept state", async () => {
  const report = await judged(fake((nums, calls) => largest(nums) + Math.sign(calls)));
  assertEquals(report.verdict, "wrong-answer");
  assertStringIncludes(report.notes.join(), "keep state");
});

Deno.test("a borderline time, or a memory verdict, counts only if a new process repeats it", async () => {
  const late = { ms: 2100, answer: "1" }, timely = { ms: 1900, answer: "1" };
  const full: Outcome = { ms: 9, fault: { verdict: "memory-limit", message: "" } };
  for (
    const [outcomes, verdict, restarts] of [
      [[timely], "accepted", 0],
      [[late, timely], "accepted", 1],
      [[late, late], "time-limit", 1],
      [[full, timely], "accepted", 1],
      [[full, full], "memory-limit", 1],
    ] as [Outcome[], string, number][]
  ) {
    const runner = fake(() => outcomes.shift()!);
    const report = await judged(runner, KATA, undefined, [{
      name: "one",
      inputs: [{ name: "a", args: [[1]] }],
    }]);
    assertEquals([report.verdict, runner.restarts], [verdict, restarts]);
  }
});

Deno.test("a stage that has used up its time is cut short, says so, and the next still runs", async () => {
  const inputs = Array.from({ length: 100 }, () => ({ name: "a", args: [[1]] }));
  const { cases, notes } = await judged(fake(largest), KATA, undefined, [
    { name: "many", inputs, budgetMs: -1 },
    { name: "just-finished", inputs: inputs.slice(0, 1), budgetMs: -1 },
    { name: "last", inputs: [{ name: "z", args: [[2]] }] },
  ]);
  assertEquals([cases.map(({ name }) => name), notes], [["many", "just-finished", "z"], [
    "Time allowed only 7 of the many cases.",
  ]]);
});

/** The verdict when each stage's cases take these times, and one more case never ends. */
async function verdictAfter(times: number[][], loaded = KATA) {
  const left = times.flat(), input = { name: "a", args: [[1]] };
  const runner = fake(() => left.length > 0 ? { ms: left.shift()!, answer: "1" } : HANG),
    { run } = runner;
  runner.run = (inputs) => run(inputs.slice(0, 1));
  const stages = times.map((ms) => (
    { name: "large", inputs: ms.map(() => input), budgetMs: 100 }
  ));
  stages.at(-1)!.inputs.push(input);
  return (await judged(runner, loaded, undefined, stages)).verdict;
}

Deno.test("one case near the limit does not end a stage, and several do", async () => {
  assertEquals(await verdictAfter([[5, 1900, 5]]), "time-limit");
  assertEquals(await verdictAfter([[5, 1900, 1900]]), "accepted");
});

Deno.test("a case near the limit in one stage does not count against the next", async () => {
  assertEquals(await verdictAfter([[1900], [1800, 900]]), "time-limit");
});

Deno.test("budgets grow with the problem's own time limit", async () => {
  const patient = { ...KATA, problem: { ...problem, moduleLimitMs: 10_000 } };
  assertEquals(await verdictAfter([[900, 900, 900, 900]], patient), "time-limit");
  assertEquals(await verdictAfter([[900, 900, 900, 900]]), "accepted");
});

Deno.test("a slow counting copy does not use up the hunt before its suspect is tested", async () => {
  const runner = fake(() => HANG), { run } = runner, tally = new Tally();
  runner.run = (inputs, options) =>
    options?.counted ? Promise.resolve([{ ...CRASH, ms: 500, counts: [1] }]) : run(inputs);
  runner.loadCounting = () => Promise.resolve([{}]);
  const fuzzer = new Fuzzer(
    { loaded: KATA, runner, oracle: referenceOracle(KATA) },
    tally,
    Infinity,
  );
  await fuzzer.loadCounting(1);
  tally.allow(900);
  await assertRejects(() => fuzzer.count([[[1]], [[2]], [[3]]]), StrategyOver);
  assertEquals(tally.failure?.verdict, "time-limit");
});

Deno.test("a solution that does not load has a verdict, and no counterexample", async () => {
  const { verdict, counterexample, error } = await judged(fake(() => {
    throw new LoadFailure({ verdict: "compile-error", message: "No", line: 3 }, "");
  }));
  assertEquals([verdict, counterexample, error], ["compile-error", null, {
    message: "No",
    line: 3,
  }]);
});

Deno.test("with no reference, only examples have answers, and a made input comes with a warning", async () => {
  const lucky = await judged(fake(() => 7), IMPORTED);
  assertEquals(lucky.verdict, "accepted");
  assertStringIncludes(lucky.notes.join(), "examples only");
  const wrong = await judged(fake(() => 8), IMPORTED);
  assertEquals([wrong.counterexample!.input, wrong.notes], ["[3,7]\n", []]);
  const crash = await judged(fake((nums) => nums[0] === 2 ? CRASH : 7), IMPORTED);
  assertEquals(crash.counterexample!.input, "[2]\n");
  assertStringIncludes(crash.notes.join(), "The numbers are odd");
});

Deno.test("a second solution supplies answers, and its own throws and time-outs are only counted", async () => {
  let hangs = 0;
  const brute = (nums: number[]) =>
    nums[0] === 1 ? CRASH : nums.length > 20 ? (hangs++, HANG) : largest(nums);
  const against = (solve: Parameters<typeof fake>[0]) =>
    judged(fake(solve), IMPORTED, new SecondSolution(IMPORTED, fake(brute), "brute.ts"));
  const right = await against((nums) => nums[0] === 1 && nums.length < 4 ? CRASH : largest(nums));
  assertEquals(right.verdict, "accepted");
  assertStringIncludes(right.notes.join(), "where brute.ts was too slow, and");
  assert(right.skipped > 100 && hangs < 20, `${right.skipped} skipped, ${hangs} time-outs`);
  assertEquals((await against(fromZero)).counterexample, {
    input: "[-1]\n",
    expected: "-1",
    actual: "0",
  });
  const large = await against((nums) => nums.length === 300 ? CRASH : largest(nums));
  assertStringIncludes(large.outline!, "nums: 300 numbers");
});

Deno.test("a report counts only the answers that were compared", async () => {
  const second = (solve: Parameters<typeof fake>[0], loaded = IMPORTED) =>
    judged(fake(largest), loaded, new SecondSolution(loaded, fake(solve), "brute.ts"));
  const full = await second(largest);
  assertEquals([full.checked, full.examplesOnly], [full.passed, false]);
  const samplesOnly = {
    ...IMPORTED,
    generator: generatorFor({ ...problem, declaration: undefined }),
  };
  for (
    const report of [
      await judged(fake(largest), IMPORTED),
      await second(() => HANG),
      await second(() => CRASH),
      await second(largest, samplesOnly),
    ]
  ) {
    assertEquals([report.verdict, report.checked, report.examplesOnly], ["accepted", 1, true]);
    assert(!report.notes.join().includes("came from"), report.notes.join());
  }
});

Deno.test("only a generated input is doubtful, and only while a promise is unread", async () => {
  const crashes = () => fake((nums) => nums.includes(999) ? CRASH : largest(nums));
  const generated = await judged(crashes(), IMPORTED);
  assertEquals([generated.doubtful, generated.counterexample!.input], [true, "[999]\n"]);
  assertEquals(generated.shrunkFrom!.name, generated.cases.at(-1)!.name);
  assertEquals((await judged(crashes(), { ...IMPORTED, unread: [] })).doubtful, false);
  const runner = crashes(), context = { loaded: IMPORTED, runner, oracle: referenceOracle(KATA) };
  const plan = fullPlan(IMPORTED, runner, [{ name: "tiny-1", args: [[1, 999]] }]);
  const saved = await judge(context, plan, { investigate: true });
  assertEquals([saved.doubtful, saved.shrunkFrom], [false, null]);
});

Deno.test("an input whose answer the statement rules out is skipped, or doubtful if that is not known", async () => {
  const output = { ...problem.output, isPromised: (answer: unknown) => answer as number < 900 };
  const loaded = { ...IMPORTED, unread: [], problem: { ...problem, output } };
  const attempt = () => fake((nums) => largest(nums) < 900 ? largest(nums) : CRASH);
  const second = new SecondSolution(loaded, fake(largest), "brute.ts");
  assertEquals((await judged(attempt(), loaded, second)).verdict, "accepted");
  assertEquals((await judged(attempt(), loaded)).doubtful, true);
});

Deno.test("a slow solution is spared some seeded cases, but meets every full-size one", async () => {
  const fullSize = ({ cases }: Report) =>
    cases.filter(({ name }) => name.startsWith("full-")).length;
  const slow = await judged(fake((nums) => ({ ms: 700, answer: String(largest(nums)) })));
  assertEquals([slow.verdict, fullSize(slow)], ["accepted", fullSize(await judged(fake(largest)))]);
  assertStringIncludes(slow.notes.join(), "of the seeded cases");
});

Deno.test("a pass is unchecked if the second solution answered hardly any input", async () => {
  const rarely = fake((nums) => nums.length === 1 && nums[0] % 9 === 0 ? largest(nums) : CRASH);
  const report = await judged(
    fake(largest),
    IMPORTED,
    new SecondSolution(IMPORTED, rarely, "b.ts"),
  );
  assert(report.checked > 1);
  assertEquals([report.verdict, report.examplesOnly], ["accepted", true]);
});

Deno.test("a wrong answer that crashes when it runs alone is reported as the crash", async () => {
  const runner = fake(fromZero), { run } = runner;
  runner.run = (inputs, options) =>
    options?.capture && largest(inputs[0][0] as number[]) < 0
      ? Promise.resolve([CRASH])
      : run(inputs);
  const { verdict, cases, counterexample } = await judged(runner);
  assertEquals([verdict, cases.at(-1)!.verdict, counterexample!.input], [
    "runtime-error",
    "runtime-error",
    "[-1]\n",
  ]);
});

Deno.test("another answer to an example is doubtful where several may be right, but a crash is not", async () => {
  const loaded = {
    ...IMPORTED,
    problem: { ...problem, output: { ...problem.output, hasUnknownAnswers: true } },
  };
  assertEquals((await judged(fake(() => 3), loaded)).doubtful, true);
  assertEquals((await judged(fake(() => CRASH), loaded)).doubtful, false);
  assertEquals((await judged(fake(() => 3), { ...loaded, unread: [] })).doubtful, false);
});

Deno.test("running out of memory is doubtful only where the answer is an unknown list", async () => {
  const full: Outcome = { ms: 9, fault: { verdict: "memory-limit", message: "" } };
  const isDoubtful = async (output: typeof problem.output) => {
    const loaded = { ...IMPORTED, unread: [], cases: () => [], problem: { ...problem, output } };
    return (await judged(fake((nums) => nums.length > 200 ? full : 7), loaded)).doubtful;
  };
  assertEquals(await isDoubtful({ ...problem.output, shape: { list: "number" } }), true);
  assertEquals(await isDoubtful(problem.output), false);
});

Deno.test("after an input past the limits, a failure counts only if a new process repeats it", async () => {
  const damaged = fake((nums) => damaged.restarts === 0 ? CRASH : largest(nums));
  spoilt.add(damaged);
  assertEquals([(await judged(damaged)).verdict, damaged.restarts], ["accepted", 1]);
  const wrong = fake(fromZero);
  spoilt.add(wrong);
  assertEquals((await judged(wrong)).verdict, "wrong-answer");
});
