/** Runs the learner's `unittest` files, and lays the module that they import. */
import { basename } from "@std/path";
import type { Problem } from "@shared/authoring/contract.ts";
import { MEMORY_LIMIT_MB, OUTPUT_LIMIT_BYTES } from "../../../runners/outcome.ts";
import { scratchFolder } from "../../../system/exit.ts";
import { create, isFile } from "../../../system/files.ts";
import { CONFIG, practicePath, problemPath } from "../../../system/paths.ts";
import { type Child, run, type RunOptions, start } from "../../../system/subprocess.ts";
import { LOADING, OUT_OF_REACH, stopMessage } from "../../language.ts";
import type { TestFailure, TestOptions, TestRun } from "../../language.ts";
import { findPython, scriptPath } from "../interpreter.ts";
import { settingsOf } from "../plan.ts";

const LIMIT_MS = 10_000;
/** For Python, and for a whole program that a test starts. */
const OVERHEAD_MB = 150;

export const isTestFile = (path: string): boolean => /^test.*\.py$|_test\.py$/.test(basename(path));

export function layOutHelpers({ problem }: { problem: Problem }): void {
  create(
    practicePath(problem.id, "kata_testing.py"),
    `"""Written by kata. Import it before your solution, which then has LeetCode's preloaded names."""

import os
import sys

sys.dont_write_bytecode = True
folder = os.path.dirname(os.path.abspath(__file__))
sys.path.append(os.path.join(folder, "..", "..", "kata", "languages", "python"))

from kata_harness.testing import *

prepare(folder, "${settingsOf(problem.signature).nodeClass}")
`,
  );
}

/** What `run_tests.py` reports: that a test or a file begins, and then how it ended. */
type Event = { begins: string } | { passed: true } | { failure: Omit<TestFailure, "prints"> };

/** `stopped` is why the process ended early, if it did. The test that was running takes the blame. */
function readRun(output: string, marker: string, stopped?: string): TestRun {
  const result: TestRun = { passed: 0, failures: [], prints: "" };
  let name = LOADING, prints = "";
  // Prints and events take turns. Output that was cut off may end within an event.
  const parts = output.split(marker);
  for (const [i, part] of parts.slice(0, parts.length % 2 === 1 ? undefined : -1).entries()) {
    const event: Event | undefined = i % 2 === 1 ? JSON.parse(part) : undefined;
    if (!event) [prints, result.prints] = [prints + part, result.prints + part];
    else if ("begins" in event) [name, prints] = [event.begins, ""];
    else if ("passed" in event) result.passed++;
    else result.failures.push({ ...event.failure, prints });
  }
  if (stopped) result.failures.unshift({ name, file: null, line: null, message: stopped, prints });
  return result;
}

/** Starts bridge.ts at the tests' first question. Being confined, they cannot start it themselves. */
function bridgeTo(
  { id }: Problem,
  memoryMb: number,
  standIn?: string,
): Pick<RunOptions, "respond"> & AsyncDisposable {
  const declaration = [practicePath(id, "problem.ts")].find(isFile) ??
    problemPath(id, "problem.ts");
  const args = [
    ...["run", "--quiet", "--no-prompt", "--allow-read", "--config", CONFIG],
    ...[scriptPath("testing/bridge.ts"), declaration, ...standIn ? [standIn] : []],
  ];
  let child: Child | undefined;
  async function* respond(stderr: ReadableStream<Uint8Array>): AsyncIterable<Uint8Array> {
    const [peeked, questions] = stderr.tee(), reader = peeked.getReader();
    if ((await reader.read()).done) return;
    reader.cancel();
    child = start(Deno.execPath(), args, { memoryMb });
    questions.pipeTo(child.process.stdin).catch(() => {});
    child.process.stderr.pipeTo(new WritableStream()).catch(() => {});
    yield* child.process.stdout;
  }
  return {
    respond: (stderr) => ReadableStream.from(respond(stderr)),
    [Symbol.asyncDispose]: async () => void await child?.stop(),
  };
}

export async function runOwnTests(
  problem: Problem,
  all: string[],
  { limitMs = LIMIT_MS, signal, ...grading }: TestOptions,
): Promise<TestRun> {
  const marker = `\x1e${crypto.randomUUID()}`, folder = practicePath(problem.id);
  const memoryMb = problem.memoryLimitMb ?? MEMORY_LIMIT_MB, capMb = memoryMb + OVERHEAD_MB;
  const files = all.filter(isTestFile), { nodeClass } = settingsOf(problem.signature);
  const words = { loading: LOADING, outOfReach: OUT_OF_REACH };
  const request = JSON.stringify({ ...grading, ...words, marker, folder, files, nodeClass });
  const { path, readable, env } = await findPython();
  using scratch = scratchFolder();
  await using bridge = bridgeTo(problem, capMb, grading.standIn);
  const ran = await run(path, ["-u", scriptPath("run_tests.py"), request], {
    ...{ cwd: folder, env, respond: bridge.respond },
    ...{ limitMs, memoryMb: capMb, outputBytes: OUTPUT_LIMIT_BYTES, signal },
    access: { readable: [...readable, folder, practicePath("lib")], scratch: scratch.path },
  });
  const why = ran.stopped
    ? stopMessage(ran.stopped, limitMs, memoryMb)
    : `Python ended early, with code ${ran.code}.`;
  return readRun(ran.stdout, marker, ran.ok ? undefined : why);
}
