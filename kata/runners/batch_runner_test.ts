import { assertEquals, assertRejects } from "@std/assert";
import { Cancelled } from "../system/errors.ts";
import { BatchRunner } from "./batch_runner.ts";
import type { HarnessProcess, Response } from "./harness_process.ts";
import { type Fault, LoadFailure } from "./runner.ts";

const CRASH: Fault = { verdict: "runtime-error", message: "Crashed" };

/**
 * Its processes echo each input, and die on "crash". `blame` is what a death tells: the outcomes so
 * far, only the input's index, or nothing.
 */
function echoRunner(blame: "outcomes" | "index" | "nothing", loading: Partial<Response> = {}) {
  const counts = { compiled: 0, started: 0, killed: 0 };
  function reply({ inputs }: { inputs?: string[][] }): Partial<Response> {
    if (!inputs) return loading;
    const outcomes = inputs.map(([answer]) => ({ ms: 0, answer }));
    const index = inputs.flat().indexOf("crash");
    if (index < 0) return { outcomes };
    if (blame === "nothing") return { fatal: CRASH };
    return { fatal: CRASH, index, outcomes: blame === "outcomes" ? outcomes.slice(0, index) : [] };
  }
  function start() {
    counts.started++;
    return {
      ask: (request: object) => Promise.resolve({ outcomes: [], prints: "", ...reply(request) }),
      kill: () => Promise.resolve(void counts.killed++),
    } as unknown as HarnessProcess;
  }
  function build() {
    counts.compiled++;
    return Promise.resolve(start);
  }
  const runner = new BatchRunner({ build, files: () => [] }, 1000);
  return { runner, counts };
}

Deno.test("a death is blamed on its own input, however little the process tells", async () => {
  for (const blame of ["outcomes", "index", "nothing"] as const) {
    const { runner, counts } = echoRunner(blame);
    const outcomes = await runner.run([["a"], ["b"], ["crash"], ["c"]]);
    assertEquals(outcomes.map(({ answer, fault }) => answer ?? fault), ["a", "b", CRASH], blame);
    assertEquals((await runner.run([["c"]]))[0].answer, "c");
    await runner[Symbol.asyncDispose]();
    assertEquals([counts.compiled, counts.killed], [1, counts.started]);
  }
});

Deno.test("one process takes every batch, and a closed runner starts none", async () => {
  const { runner, counts } = echoRunner("outcomes");
  for (const input of "abc") await runner.run([[input]]);
  await runner[Symbol.asyncDispose]();
  await assertRejects(() => runner.run([["d"]]), Cancelled);
  assertEquals(counts, { compiled: 1, started: 1, killed: 1 });
});

Deno.test("a solution that does not load fails with its prints", async () => {
  const { runner } = echoRunner("outcomes", { fatal: CRASH, prints: "hello" });
  const { fault, prints } = await assertRejects(() => runner.run([["a"]]), LoadFailure);
  assertEquals([fault, prints], [CRASH, "hello"]);
});
