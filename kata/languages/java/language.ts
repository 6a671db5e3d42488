/** Java, on the learner's own JDK. */
import { BatchRunner } from "../../runners/batch_runner.ts";
import { HarnessProcess } from "../../runners/harness_process.ts";
import { MEMORY_LIMIT_MB } from "../../runners/outcome.ts";
import { declarationsOf } from "../compiled/declarations.ts";
import { planFor } from "../compiled/plan.ts";
import { sourceOf } from "../compiled/source.ts";
import type { LanguageCode } from "../language.ts";
import { starterOf } from "../starter.ts";
import { build, findJdk, jvm } from "./build.ts";
import { STARTER } from "./starter.ts";

export const language: LanguageCode = {
  starter: (problem) => starterOf(STARTER, problem.signature),
  timeFactor: 2,
  runner(problem, file, limitMs) {
    const jdk = findJdk(), source = sourceOf(file);
    const plan = planFor(problem.signature, declarationsOf(source));
    const memoryMb = problem.memoryLimitMb ?? MEMORY_LIMIT_MB;
    return new BatchRunner({
      async build(signal) {
        const java = jvm(jdk, await build(jdk, source, plan, signal), memoryMb);
        return () =>
          new HarnessProcess({
            ...java,
            command: (marker) => [...java.command, "kata.Server", marker, `${memoryMb}`],
          });
      },
      loadRequest: () => ({ plan }),
      signature: problem.signature,
      files: () => [file],
    }, limitMs);
  },
};
