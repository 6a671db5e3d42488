/** C++, on the learner's own g++ or clang++. */
import { MEMORY_LIMIT_MB } from "../../runners/outcome.ts";
import type { Runner } from "../../runners/runner.ts";
import { planFor } from "../compiled/entry.ts";
import { compiledRunner } from "../compiled/runner.ts";
import { sourceOf } from "../compiled/source.ts";
import type { LanguageCode } from "../language.ts";
import { starterOf } from "../starter.ts";
import { filesOf } from "./build.ts";
import { builderOf, type Mode } from "./launch.ts";
import { SanitizedRunner } from "./sanitized_runner.ts";
import { STARTER } from "./starter.ts";

export const language: LanguageCode = {
  starter: (problem) => starterOf(STARTER, problem.signature),
  timeFactor: 1,
  runner({ signature, memoryLimitMb = MEMORY_LIMIT_MB }, file, limitMs, isCheap) {
    const source = sourceOf(file), plan = planFor(signature, source), files = filesOf(file);
    const variants = isCheap ? ["optimised"] as const : undefined;
    function runnerOf(mode: Mode): Runner {
      const builder = builderOf({ file, source, plan, variants }, memoryLimitMb, mode);
      return compiledRunner({ signature, builder, files, limitMs, hasByteStrings: true });
    }
    return isCheap ? runnerOf("optimised") : new SanitizedRunner(runnerOf);
  },
};
