/** C++, on the learner's own g++ or clang++. */
import { commandOf } from "../../runners/executable.ts";
import { MEMORY_LIMIT_MB } from "../../runners/outcome.ts";
import { moduleLimitOf, type Runner } from "../../runners/runner.ts";
import { declarationsOf } from "../compiled/declarations.ts";
import { planFor } from "../compiled/plan.ts";
import { CompiledRunner } from "../compiled/runner.ts";
import { sourceOf } from "../compiled/source.ts";
import { testText } from "../compiled/test_text.ts";
import type { LanguageCode } from "../language.ts";
import { requireSignature } from "../signature.ts";
import { build, filesOf, findCpp } from "./build.ts";
import { executableIn, type Mode } from "./launch.ts";
import { faultIn } from "./messages.ts";
import { SanitizedRunner } from "./sanitized_runner.ts";
import { starterOf } from "./starter.ts";
import { CPP_SYNTAX } from "./test_text.ts";

export const language: LanguageCode = {
  starter: (problem) => starterOf(requireSignature(problem, "C++")),
  timeLimitMs: moduleLimitOf,
  statementsFor: (problem, stored) => testText(CPP_SYNTAX, problem, stored),
  runner(problem, file, limitMs = moduleLimitOf(problem)) {
    const compiler = findCpp(), source = sourceOf(file), files = filesOf(file);
    const plan = planFor(requireSignature(problem, "C++"), declarationsOf(source));
    const memoryMb = problem.memoryLimitMb ?? MEMORY_LIMIT_MB;
    const runnerOf = (mode: Mode): Runner =>
      new CompiledRunner({
        async build(signal) {
          const folder = await build(compiler, { file, source, plan }, signal);
          const executable = executableIn(compiler, folder, mode, memoryMb);
          return {
            ...executable,
            command: (marker) => [...commandOf(executable), marker],
            explainDeath: ({ signal }, stderr) => faultIn(stderr, signal, memoryMb),
          };
        },
        plan,
        files,
      }, limitMs);
    return new SanitizedRunner(runnerOf);
  },
};
