/** C++, on the learner's own g++ or clang++. */
import { commandOf } from "../../runners/executable.ts";
import { BatchRunner } from "../../runners/batch_runner.ts";
import { HarnessProcess } from "../../runners/harness_process.ts";
import { MEMORY_LIMIT_MB } from "../../runners/outcome.ts";
import type { Runner } from "../../runners/runner.ts";
import { declarationsOf } from "../compiled/declarations.ts";
import { planFor } from "../compiled/plan.ts";
import { sourceOf } from "../compiled/source.ts";
import type { LanguageCode } from "../language.ts";
import { starterOf } from "../starter.ts";
import { build, filesOf, findCpp } from "./build.ts";
import { executableIn, type Mode } from "./launch.ts";
import { faultIn } from "./messages.ts";
import { SanitizedRunner } from "./sanitized_runner.ts";
import { STARTER } from "./starter.ts";

export const language: LanguageCode = {
  starter: (problem) => starterOf(STARTER, problem.signature),
  timeFactor: 1,
  runner(problem, file, limitMs, isCheap = false) {
    const variants = isCheap ? ["optimised"] as const : undefined;
    const compiler = findCpp(), source = sourceOf(file), files = filesOf(file);
    const plan = planFor(problem.signature, declarationsOf(source));
    const memoryMb = problem.memoryLimitMb ?? MEMORY_LIMIT_MB;
    const runnerOf = (mode: Mode): Runner =>
      new BatchRunner({
        async build(signal) {
          const folder = await build(compiler, { file, source, plan, variants }, signal);
          const executable = executableIn(compiler, folder, mode, memoryMb);
          return () =>
            new HarnessProcess({
              ...executable,
              command: (marker) => [...commandOf(executable), marker],
              explainDeath: ({ signal }, stderr) => faultIn(stderr, signal, memoryMb),
            });
        },
        loadRequest: () => ({ plan }),
        signature: problem.signature,
        files: () => files,
      }, limitMs);
    return isCheap ? runnerOf("optimised") : new SanitizedRunner(runnerOf);
  },
};
