// Growth, against runners that report a time by a formula, with no process and no clock.
import { assert, assertEquals } from "@std/assert";
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { Random } from "@shared/authoring/random.ts";
import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { LoadedProblem } from "../../catalogue/problems.ts";
import type { Runner, RunOptions } from "../../runners/runner.ts";
import { judge } from "../judge.ts";
import { referenceOracle, SecondSolution } from "../oracle.ts";
import { fullPlan } from "../plan.ts";

/** Nanoseconds, for a list. */
type Cost = (n: number, nums: number[]) => number;

function problemOf(most: number, steps?: (n: number) => number): LoadedProblem {
  const problem = defineProblem({
    id: "count",
    title: "Count",
    entry: "count",
    input: { nums: list(int(0, 9), [1, most]) },
    output: int(),
    time: steps &&
      { accepted: "O(this)", steps: ({ nums }: { nums: number[] }) => steps(nums.length) },
  });
  const generator = {
    ...generatorFor(problem),
    tiny: () => [[[1]], [[2, 3]]],
    families: {},
    extremes: {},
    hard: {
      zeros: (_: Random, n: number) => [times(n, () => 0)],
      ones: (_: Random, n: number) => [times(n, () => 1)],
    },
  };
  return {
    problem,
    folder: "",
    generator,
    reference: steps && (([nums]) => String((nums as number[]).length)),
    unread: [],
    cases: () => [{
      name: "edge-longest",
      input: JSON.stringify(times(most, () => 1)),
      output: `${most}`,
    }],
    wrongSolutions: () => Promise.resolve([]),
  };
}

function timed(cost: Cost, answer = (nums: number[]) => nums.length) {
  const runner = {
    clock: "cpu" as const,
    canBatch: true,
    files: [],
    limitMs: 2000,
    usedMs: 0,
    run([[nums]]: unknown[][], { limitMs = 2000 }: RunOptions = {}) {
      const ms = (100 + cost((nums as number[]).length, nums as number[])) / 1e6;
      runner.usedMs += Math.min(ms, limitMs);
      const fault = { verdict: "time-limit" as const, message: "No answer" };
      return Promise.resolve([
        ms > limitMs ? { ms: limitMs, fault } : { ms, answer: String(answer(nums as number[])) },
      ]);
    },
    prepare() {},
    async restart() {},
    async [Symbol.asyncDispose]() {},
  };
  return runner;
}

function judged(loaded: LoadedProblem, runner: Runner, second?: Cost) {
  const oracle = second
    ? new SecondSolution(loaded, timed(second), "b.ts")
    : referenceOracle(loaded);
  return judge({ loaded, runner, oracle }, fullPlan(loaded, runner));
}

const LINEAR = problemOf(20_000, (n) => n);

Deno.test("a steeper solution is too slow on a machine of any speed, and is not waited for", async () => {
  for (
    const [loaded, cost, own] of [
      [LINEAR, (n) => n * n, "about n²"],
      [problemOf(500, (n) => n * n), (n) => n ** 3, "about n³"],
      [problemOf(5000, () => 1), (n) => 10 * n, "about n"],
      [problemOf(45, (n) => n), (n) => 1.6 ** n, "exponential, or nearly"],
      [problemOf(500, (n) => n * n), (n) => 5.8 ** n, "exponential, or nearly"],
    ] as [LoadedProblem, Cost, string][]
  ) {
    for (const speed of [0.1, 1, 20]) {
      const runner = timed((n, nums) => speed * cost(n, nums));
      const { verdict, curve, growth } = await judged(loaded, runner);
      assertEquals([verdict, curve?.own], ["too-slow", own], `${cost} at ${speed}`);
      assertEquals(growth, `${own}, where O(this) is enough`);
      assert(runner.usedMs < 900, `${cost} at ${speed} used ${runner.usedMs} ms`);
    }
  }
});

Deno.test("the report names the one shape that is slow, with its sizes and times", async () => {
  const { curve } = await judged(LINEAR, timed((n, [first]) => first === 0 ? n * n : 50 * n));
  assertEquals(curve!.shape, "zeros");
  for (const { n, ms } of curve!.points) assertEquals(ms, (100 + n * n) / 1e6);
});

Deno.test("log factors, constants, a full cache and noise are no ground", async () => {
  const random = new Random("noise");
  const noisy: Cost = (n) =>
    20 * n * Math.log2(n + 1) * (random.chance(0.15) ? random.int(2, 30) : 1);
  for (
    const cost of [
      (n) => 20 * n * Math.log2(n + 1) ** 2,
      (n) => 50_000 * n,
      () => 3e8,
      (n) => n * (n > 3000 ? 500 : 10),
      (n) => n * Math.min(n, 95) ** 2,
      (n) => n * Math.max(30, n / 30), // Ever more objects that outlive a collection.
      (n) => n * Math.max(3, n / 250), // Following links through ever slower memory.
      ...times(40, () => noisy),
    ] as Cost[]
  ) {
    const { verdict, growth } = await judged(LINEAR, timed(cost));
    assertEquals([verdict, growth], ["accepted", null], String(cost));
  }
});

Deno.test("a shape that only nears the worst case as it grows is no ground", async () => {
  const cost: Cost = (n, [first]) => first === 0 ? 100 * n : 100 * n * n / 20_000;
  assertEquals((await judged(LINEAR, timed(cost))).verdict, "accepted");
});

Deno.test("a wrong answer comes before slowness, and an endless loop is a time limit", async () => {
  const wrong = timed((n) => 100 * n * n, (nums) => nums[0] === 2 ? 0 : nums.length);
  assertEquals((await judged(LINEAR, wrong)).verdict, "wrong-answer");
  const endless = timed((n, [first]) => first === 2 ? Infinity : n);
  assertEquals((await judged(LINEAR, endless)).verdict, "time-limit");
});

Deno.test("an imported problem holds a solution to the second one, where the limits make it matter", async () => {
  const square: Cost = (n) => n * n, sorting: Cost = (n) => 30 * n * Math.log2(n + 1);
  const large = problemOf(10_000), report = await judged(large, timed(square), sorting);
  assertEquals([report.verdict, report.curve!.accepted], ["too-slow", "about n, as in b.ts"]);
  const hashing: Cost = (n) => 10 * n * Math.max(1, n / 2500);
  assertEquals((await judged(large, timed(square), hashing)).verdict, "too-slow");
  for (
    const [loaded, second] of [
      [large, (n) => n * n / 10],
      [large, (n) => 3e6 + n * n],
      [large, undefined],
      [problemOf(2000), sorting],
    ] as [LoadedProblem, Cost][]
  ) {
    assertEquals((await judged(loaded, timed(square), second)).verdict, "accepted", String(second));
  }
});
