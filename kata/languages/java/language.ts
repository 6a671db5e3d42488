/** Java, on the learner's own JDK. */
import { MEMORY_LIMIT_MB } from "../../runners/outcome.ts";
import { planFor } from "../compiled/entry.ts";
import { compiledRunner } from "../compiled/runner.ts";
import { sourceOf } from "../compiled/source.ts";
import type { LanguageCode } from "../language.ts";
import { starterOf } from "../starter.ts";
import { builderOf } from "./launch.ts";
import { STARTER } from "./starter.ts";

export const language: LanguageCode = {
  starter: (problem) => starterOf(STARTER, problem.signature),
  timeFactor: 2,
  runner({ signature, memoryLimitMb = MEMORY_LIMIT_MB }, file, limitMs) {
    const source = sourceOf(file),
      builder = builderOf(source, memoryLimitMb, planFor(signature, source));
    return compiledRunner({ signature, builder, files: [file], limitMs, hasByteStrings: false });
  },
};
