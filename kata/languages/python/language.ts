/** Python 3. */
import type { Problem } from "@shared/authoring/contract.ts";
import { decode } from "@shared/authoring/text.ts";
import { moduleLimitOf } from "../../runners/runner.ts";
import type { LanguageCode } from "../language.ts";
import { findPython } from "./interpreter.ts";
import { PythonRunner } from "./runner.ts";
import { requireSignature } from "./signature.ts";
import { starterOf } from "./starter.ts";

/** How many times TypeScript's time limit Python gets. */
const TIME_FACTOR = 5;

const timeLimitMs = (problem: Problem): number => TIME_FACTOR * moduleLimitOf(problem);

export const language: LanguageCode = {
  starter: (problem) => starterOf(requireSignature(problem)),
  timeLimitMs,
  async runner(problem, file, limitMs = timeLimitMs(problem)) {
    const python = await findPython(), source = decode(Deno.readFileSync(file));
    return new PythonRunner(python, problem, { file, source }, limitMs);
  },
  // The runner asks again, and reports a failure.
  warmUp: () => void findPython().catch(() => {}),
};
