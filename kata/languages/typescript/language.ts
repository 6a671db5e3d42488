/** TypeScript and JavaScript. */
import { later } from "../../system/lazy.ts";
import { DENO, isInside, ROOT, shellWord, shown, USER_FOLDER } from "../../system/paths.ts";
import type { LanguageCode } from "../language.ts";
import { Sandbox } from "./sandbox.ts";
import { startEarly } from "./sandbox_process.ts";
import { isTestFile, runOwnTests } from "./testing/own_tests.ts";
import { layOutSuite } from "./testing/supplied_suite.ts";
import { writer } from "./testing/test_text.ts";

/** `deno test` finds the project's settings only from within it. */
function testCommand(folder: string): string {
  if (isInside(ROOT, USER_FOLDER)) return `${DENO} test ${shellWord(shown(folder))}`;
  return `cd ${shellWord(shown(ROOT))} && ${DENO} test ${folder.slice(ROOT.length + 1)}`;
}

export const language: LanguageCode = {
  starter: (problem) => problem.starter,
  timeFactor: 1,
  runner: (problem, file, limitMs) => new Sandbox(problem, file, limitMs),
  warmUp: startEarly,
  programs: async () =>
    (await later<typeof import("./programs.ts")>("./programs.ts", import.meta)).programs,
  tests: {
    ...writer,
    run: runOwnTests,
    isTestFile,
    command: testCommand,
    layOutSupplied: layOutSuite,
  },
  sharing: async () =>
    (await later<typeof import("./sharing.ts")>("./sharing.ts", import.meta)).sharing,
  typeErrors: async (file, signal) =>
    (await later<typeof import("./checks.ts")>("./checks.ts", import.meta))
      .attemptTypeErrors(file, signal),
  trace: async (...args) =>
    (await later<typeof import("./tracing/tracer.ts")>("./tracing/tracer.ts", import.meta)).trace(
      ...args,
    ),
  debug: async (...args) =>
    (await later<typeof import("./debugger.ts")>("./debugger.ts", import.meta)).debug(...args),
};
