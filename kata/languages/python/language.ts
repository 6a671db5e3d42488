/** Python 3. */
import { join } from "@std/path";
import { later } from "../../system/lazy.ts";
import { shellWord, shown } from "../../system/paths.ts";
import type { LanguageCode } from "../language.ts";
import { starterOf } from "../starter.ts";
import { findPython, pythonCommand } from "./interpreter.ts";
import { PythonRunner } from "./runner.ts";
import { STARTER } from "./starter.ts";
import { isTestFile, layOutHelpers, runOwnTests } from "./testing/own_tests.ts";
import { writer } from "./testing/test_text.ts";

export const language: LanguageCode = {
  starter: (problem) => starterOf(STARTER, problem.signature),
  timeFactor: 5,
  async runner(problem, file, limitMs) {
    return new PythonRunner(await findPython(), problem, file, limitMs);
  },
  programs: async () =>
    (await later<typeof import("./programs.ts")>("./programs.ts", import.meta)).programs,
  tests: {
    ...writer,
    run: runOwnTests,
    isTestFile,
    command: (folder) => `${pythonCommand()} ${shellWord(shown(join(folder, "my_test.py")))}`,
    layOutSupplied: layOutHelpers,
  },
  trace: async (...args) =>
    (await later<typeof import("./tracer.ts")>("./tracer.ts", import.meta)).trace(...args),
  // The runner asks again, and reports a failure.
  warmUp: () => void findPython().catch(() => {}),
};
