/** Java, on the learner's own JDK. */
import { typedSignatureOf } from "@shared/authoring/call.ts";
import type { Problem } from "@shared/authoring/contract.ts";
import { BatchRunner } from "../../runners/batch_runner.ts";
import { HarnessProcess } from "../../runners/harness_process.ts";
import { MEMORY_LIMIT_MB } from "../../runners/outcome.ts";
import { moduleLimitOf } from "../../runners/runner.ts";
import { declarationsOf } from "../compiled/declarations.ts";
import { planFor } from "../compiled/plan.ts";
import { sourceOf } from "../compiled/source.ts";
import type { LanguageCode } from "../language.ts";
import { build, findJdk, jvm } from "./build.ts";
import { starterOf } from "./starter.ts";

/** How many times TypeScript's time limit Java gets. */
const TIME_FACTOR = 2;

const timeLimitMs = (problem: Problem): number => TIME_FACTOR * moduleLimitOf(problem);

export const language: LanguageCode = {
  starter: (problem) => starterOf(typedSignatureOf(problem)),
  timeLimitMs,
  runner(problem, file, limitMs = timeLimitMs(problem)) {
    const jdk = findJdk(), source = sourceOf(file);
    const plan = planFor(typedSignatureOf(problem), declarationsOf(source));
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
