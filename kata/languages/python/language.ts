/** Python 3. */
import { join } from "@std/path";
import { typedSignatureOf } from "@shared/authoring/call.ts";
import type { Problem } from "@shared/authoring/contract.ts";
import { moduleLimitOf } from "../../runners/runner.ts";
import { shellWord, shown } from "../../system/paths.ts";
import type { LanguageCode } from "../language.ts";
import { findPython, pythonCommand } from "./interpreter.ts";
import { PythonRunner } from "./runner.ts";
import { starterOf } from "./starter.ts";
import { isTestFile, layOutHelpers, runOwnTests, runTests } from "./testing/own_tests.ts";
import { writer } from "./testing/test_text.ts";

/** How many times TypeScript's time limit Python gets. */
const TIME_FACTOR = 5;

const timeLimitMs = (problem: Problem): number => TIME_FACTOR * moduleLimitOf(problem);

export const language: LanguageCode = {
  starter: (problem) => starterOf(typedSignatureOf(problem)),
  timeLimitMs,
  async runner(problem, file, limitMs = timeLimitMs(problem)) {
    return new PythonRunner(await findPython(), problem, file, limitMs);
  },
  tests: {
    ...writer,
    run: runOwnTests,
    isTestFile,
    runAgainst: (located, files) =>
      Promise.resolve((standIn, options) => runTests(located, files, { ...options, standIn })),
    command: (folder) => `${pythonCommand()} ${shellWord(shown(join(folder, "my_test.py")))}`,
    layOutSupplied: layOutHelpers,
  },
  trace: async (...args) => (await import("./tracer.ts")).trace(...args),
  // The runner asks again, and reports a failure.
  warmUp: () => void findPython().catch(() => {}),
};
