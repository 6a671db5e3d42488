/** What every language must do alike: each shape of value, and each verdict. `--filter` picks one. */
import { assert, assertEquals, assertMatch, assertRejects } from "@std/assert";
import { join } from "@std/path";
import type { Input, Problem } from "@shared/authoring/contract.ts";
import type { LanguageInfo } from "../kata/languages/language.ts";
import { LANGUAGES, loadLanguage, runnerFor } from "../kata/languages/languages.ts";
import { LoadFailure, type Outcome, type RunOptions } from "../kata/runners/runner.ts";
import { scratchFolder } from "../kata/system/exit.ts";
import { run } from "../kata/system/subprocess.ts";
import { BEHAVIOURS, SOURCES } from "./conformance/behaviours.ts";
import { SHAPES } from "./conformance/shapes.ts";
import { until, WINDOWS } from "./support/project.ts";
import { testWith } from "./support/toolchains.ts";

/** The one line of a starter's body. */
const STUB = /\S.*To do.*/g;

/** A runner for this source, in a folder whose name needs quoting. */
async function solution(language: LanguageInfo, problem: Problem, source: string) {
  const scratch = scratchFolder(), folder = join(scratch.path, "my 'katas' é");
  Deno.mkdirSync(folder);
  Deno.writeTextFileSync(join(folder, language.solutionFile), source);
  const runner = await runnerFor(problem, join(folder, language.solutionFile), 20_000);
  return {
    async run(inputs: Input[], options?: RunOptions) {
      const all: Outcome[] = [];
      while (all.length < inputs.length) {
        all.push(...await runner.run(inputs.slice(all.length), options));
      }
      return all;
    },
    async [Symbol.asyncDispose]() {
      await runner[Symbol.asyncDispose]();
      scratch[Symbol.dispose]();
    },
  };
}

async function isRunning(pid: string) {
  const { stdout } = await run("ps", ["-o", "stat=", "-p", pid]);
  return /^\s*[^Z\s]/.test(stdout);
}

for (const language of LANGUAGES) {
  const { id } = language, source = SOURCES[id];
  const lineOf = (how: string) => source.split("\n").findIndex((l) => l.includes(`"${how}"`)) + 1;

  testWith(id, `${id}: a starter that is filled in takes and gives every shape`, async (t) => {
    const { starter } = await loadLanguage(language);
    for (const [name, { problem, bodies, runs }] of Object.entries(SHAPES)) {
      await t.step(name, async () => {
        const left = [...bodies[id]], filled = starter(problem).replace(STUB, () => left.shift()!);
        assertEquals(left, [], filled);
        await using subject = await solution(language, problem, filled);
        for (const [i, { answer, fault }] of (await subject.run(runs.map(([a]) => a))).entries()) {
          const expected = runs[i][1];
          assertEquals(fault, undefined);
          if (expected instanceof RegExp) assertMatch(answer!, expected);
          else assertEquals(JSON.parse(answer!), expected);
        }
      });
    }
  });

  testWith(id, `${id}: each behaviour gets its verdict, and spoils no other input`, async (t) => {
    // As Windows saves it.
    const saved = `\ufeff${source.trimEnd().replaceAll("\n", "\r\n")}`;
    await using subject = await solution(language, BEHAVIOURS, saved);
    const alone = async (how: string, n: number) =>
      (await subject.run([[how, n]], { capture: true }))[0];

    await t.step("prints never touch the answer", async () => {
      const { answer, prints } = await alone("print", 7);
      assertEquals([answer, prints?.trim()], ["7", '{"ms":0,"answer":"0"}']);
    });
    await t.step("recursion may be 100,000 deep", async () => {
      const { answer, fault } = await alone("recurse", 100_000);
      assertEquals([answer, fault], ["100000", undefined]);
    });
    await t.step("an error has its message and the learner's line", async () => {
      const { fault } = await alone("raise", 0);
      assertEquals([fault?.verdict, fault?.line], ["runtime-error", lineOf("raise")]);
      assertMatch(fault!.message, /on purpose/);
    });
    for (
      const [how, verdict] of Object.entries({
        bottomless: /runtime-error|memory-limit/,
        quit: /runtime-error/,
        spin: /time-limit/,
        sleep: /time-limit/,
        hoard: /memory-limit/,
        flood: /output-limit/,
      })
    ) {
      await t.step(`${how}: ${verdict.source}`, async () => {
        const limitMs = verdict.test("time-limit") ? 100 : undefined;
        const [before, during, after] = await subject.run([["", 1], [how, 2], ["", 3]], {
          limitMs,
        });
        assertMatch(during.fault?.verdict ?? during.answer!, verdict, during.fault?.message);
        assertEquals([before.answer, after.answer], ["1", "3"]);
      });
    }
    if (lineOf("read") === 0) return;
    await t.step("standard input is empty", async () => {
      const outcomes = await subject.run([["read", 1], ["", 2]]);
      assertEquals(outcomes.map(({ answer }) => answer), ["0", "2"]);
    });
  });

  testWith(id, `${id}: what does not compile is blamed on the learner's line`, async () => {
    const broken = source.replace('"quit"', '"quit" = =');
    await using subject = await solution(language, BEHAVIOURS, broken);
    const { fault } = await assertRejects(() => subject.run([["", 1]]), LoadFailure);
    assertEquals([fault.verdict, fault.line], ["compile-error", lineOf("quit")]);
    assert(!/harness/i.test(fault.message), fault.message);
  });

  // The sandbox lets a solution start nothing.
  if (lineOf("spawn") === 0 || WINDOWS) continue;
  testWith(id, `${id}: no process outlives its runner`, async () => {
    const subject = await solution(language, BEHAVIOURS, source);
    const [{ answer }] = await subject.run([["spawn", 0]]);
    const wasRunning = await isRunning(answer!);
    await subject[Symbol.asyncDispose]();
    assert(wasRunning);
    await until(async () => !await isRunning(answer!), () => `process ${answer} to end`);
  });
}
