/** Finds the learner's own test files, and runs them as `deno test` would. */
import { relative } from "@std/path";
import type { Problem } from "@shared/authoring/contract.ts";
import { packagesFor } from "@shared/authoring/loading/preloads.ts";
import { MEMORY_LIMIT_MB } from "../../../runners/outcome.ts";
import { isFile, textOf } from "../../../system/files.ts";
import { later } from "../../../system/lazy.ts";
import { CONFIG, projectPath } from "../../../system/paths.ts";
import { deno } from "../../../system/subprocess.ts";
import { stopMessage, type TestOptions, type TestRun } from "../../language.ts";
import { readRun, stoppedRun } from "./report.ts";
import { withAdvice } from "./test_advice.ts";

/** The names that `deno test` collects. */
const TEST_FILE =
  /(^|[\\/._])test\.([cm]?[jt]s|[jt]sx)$|[\\/]__tests__[\\/].*\.([cm]?[jt]s|[jt]sx)$/;
const MOST_OUTPUT = 32 * 2 ** 20;
const LIMIT_MS = 5000;
/** What `deno test` holds besides the solution's own memory. */
const OVERHEAD_MB = 200;

export const isTestFile = (path: string): boolean => TEST_FILE.test(relative(projectPath(), path));

/** Gives the tests the names that LeetCode preloads. The packages load only if a file uses one. */
function preloading({ signature }: Problem, files: string[]): string {
  const texts = files.filter((file) => /\.[cm]?[jt]sx?$/.test(file) && isFile(file))
    .map((file) => textOf(file)!);
  const query = encodeURIComponent(JSON.stringify([packagesFor(texts), signature]));
  return `--preload=${import.meta.resolve("./preload.ts").replaceAll(",", "%2C")}?${query}`;
}

/** The tests get no permissions and no type check, and are stopped at the limits. */
export async function runOwnTests(
  problem: Problem,
  files: string[],
  { limitMs = LIMIT_MS, signal, standIn, failFast }: TestOptions,
): Promise<TestRun> {
  const memoryMb = problem.memoryLimitMb ?? MEMORY_LIMIT_MB, capMb = memoryMb + OVERHEAD_MB;
  async function runWith(...flags: string[]): Promise<TestRun> {
    const { ok, code, stopped, stdout, stderr } = await deno([
      ...["test", "--no-check", "--no-prompt", "--config", CONFIG],
      // This holds even while the judge is too busy to look at the process.
      `--v8-flags=--max-old-space-size=${capMb}`,
      ...[preloading(problem, files), ...flags, ...failFast ? ["--fail-fast"] : []],
      // Deno would take a * in the name of a folder above for a pattern.
      ...files.filter(isTestFile).map((file) => relative(projectPath(), file)),
    ], {
      env: { DENO_NO_UPDATE_CHECK: "1", RUST_BACKTRACE: "0" },
      ...{ limitMs, memoryMb: capMb, outputBytes: MOST_OUTPUT, signal },
    });
    const reason = /Fatal JavaScript out of memory/.test(stderr) ? "memory" : stopped;
    if (reason) return stoppedRun(stdout, stopMessage(reason, limitMs, memoryMb));
    const run = readRun(stdout, stderr);
    if (ok || run.partial || run.failures.length > 0) return run;
    return stoppedRun(stdout, `deno test ended early, with code ${code}.`);
  }
  const grading = standIn &&
    await later<typeof import("./grading.ts")>("./grading.ts", import.meta);
  const run = await (grading ? grading.runAgainst(problem, standIn, runWith) : runWith());
  return { ...run, failures: run.failures.map((failure) => withAdvice(problem.id, failure)) };
}
