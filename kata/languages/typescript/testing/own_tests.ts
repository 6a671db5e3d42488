/** Finds the learner's own test files, and runs them as `deno test` would. */
import { join, relative } from "@std/path";
import type { Signature } from "@shared/authoring/call.ts";
import type { Problem } from "@shared/authoring/contract.ts";
import { packagesFor } from "@shared/authoring/loading/preloads.ts";
import { MEMORY_LIMIT_MB } from "../../../runners/outcome.ts";
import { scratchFolder } from "../../../system/exit.ts";
import { isFile, textOf } from "../../../system/files.ts";
import { CONFIG, projectPath } from "../../../system/paths.ts";
import { deno } from "../../../system/subprocess.ts";
import { stopMessage, type TestRun } from "../../language.ts";
import { readRun, stoppedRun } from "./report.ts";
import { withAdvice } from "./test_advice.ts";

/** The names that `deno test` collects. */
const TEST_FILE =
  /(^|[\\/._])test\.([cm]?[jt]s|[jt]sx)$|[\\/]__tests__[\\/].*\.([cm]?[jt]s|[jt]sx)$/;
const MOST_OUTPUT = 32 * 2 ** 20;
const LIMIT_MS = 5000;
/** What `deno test` holds besides the solution's own memory. */
const OVERHEAD_MB = 200;

export const isTestFile = (path: string): boolean =>
  TEST_FILE.test(path.slice(projectPath().length));

export interface TestOptions {
  limitMs: number;
  /** The solution's limit. */
  memoryMb?: number;
  /** More flags for `deno test`. */
  flags?: string[];
  signal?: AbortSignal;
}

/** The tests get no permissions and no type check, and are stopped at the limits. */
export async function runTests(files: string[], options: TestOptions): Promise<TestRun> {
  const { limitMs, memoryMb = MEMORY_LIMIT_MB, flags = [], signal } = options;
  using scratch = scratchFolder();
  const report = join(scratch.path, "report.xml"), capMb = memoryMb + OVERHEAD_MB;
  const { ok, code, stopped, stdout, stderr } = await deno([
    ...["test", "--no-check", "--no-prompt", "--config", CONFIG, `--junit-path=${report}`],
    // This holds even while the judge is too busy to look at the process.
    `--v8-flags=--max-old-space-size=${capMb}`,
    ...flags,
    // Deno would take a * in the name of a folder above for a pattern.
    ...files.map((file) => relative(projectPath(), file)),
  ], {
    env: { DENO_NO_UPDATE_CHECK: "1", RUST_BACKTRACE: "0" },
    limitMs,
    memoryMb: capMb,
    outputBytes: MOST_OUTPUT,
    signal,
  });
  const reason = /Fatal JavaScript out of memory/.test(stderr) ? "memory" : stopped;
  if (reason) return stoppedRun(stdout, stopMessage(reason, limitMs, memoryMb));
  const run = readRun(textOf(report) ?? "", stdout, stderr);
  if (ok || run.partial || run.failures.length > 0) return run;
  return stoppedRun(stdout, `deno test ended early, with code ${code}.`);
}

/** Gives the tests the names that LeetCode preloads. The packages load only if a file uses one. */
export function preloadFlags(files: string[], signature?: Signature): string[] {
  const texts = files.filter((file) => /\.[cm]?[jt]sx?$/.test(file) && isFile(file))
    .map((file) => textOf(file)!);
  const query = encodeURIComponent(JSON.stringify([packagesFor(texts), signature]));
  return [`--preload=${import.meta.resolve("./preload.ts").replaceAll(",", "%2C")}?${query}`];
}

/** The attempt's tests and the library's, or nothing if there are none. */
export async function runOwnTests(
  { id, signature, memoryLimitMb: memoryMb }: Problem,
  all: string[],
  signal?: AbortSignal,
): Promise<TestRun | undefined> {
  const files = all.filter(isTestFile);
  if (files.length === 0) return undefined;
  const flags = preloadFlags(all, signature);
  const run = await runTests(files, { memoryMb, limitMs: LIMIT_MS, flags, signal });
  return { ...run, failures: run.failures.map((failure) => withAdvice(id, failure)) };
}
