/** C++, on the learner's own g++ or clang++. */
import { dirname, join } from "@std/path";
import type { Launch } from "../../runners/harness_process.ts";
import { MEMORY_LIMIT_MB } from "../../runners/outcome.ts";
import { moduleLimitOf, type Runner } from "../../runners/runner.ts";
import { declarationsOf } from "../compiled/declarations.ts";
import { planFor } from "../compiled/plan.ts";
import { CompiledRunner } from "../compiled/runner.ts";
import { sourceOf } from "../compiled/source.ts";
import type { LanguageCode } from "../language.ts";
import { requireSignature } from "../signature.ts";
import { build, filesOf, findCpp, type Variant } from "./build.ts";
import { faultIn } from "./messages.ts";
import { SanitizedRunner } from "./sanitized_runner.ts";
import { starterOf } from "./starter.ts";

const OVERHEAD_MB = { optimised: 16, sanitized: 256 };
/** As a share of the memory limit, so that a recursion with no end is told from a full heap. */
const STACK_SHARE = { optimised: 3 / 4, sanitized: 1 / 8 };

const SANITIZER_ENV = {
  // Solutions need not free their nodes. An abort gets a stack, which has the learner's line.
  ASAN_OPTIONS: "detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:handle_sigill=1:" +
    "detect_stack_use_after_return=0:quarantine_size_mb=16:malloc_context_size=0:print_legend=0",
  UBSAN_OPTIONS: "print_stacktrace=1",
};

/** How to start one of the two programs in a build's folder. */
function launchOf(folder: string, variant: Variant, memoryMb: number): Launch {
  const stackKb = Math.floor(1024 * memoryMb * STACK_SHARE[variant]);
  const script =
    `ulimit -c 0; ulimit -s ${stackKb} 2>/dev/null || ulimit -s $(ulimit -Hs); exec "$@"`;
  return {
    command: (marker) => ["/bin/sh", "-c", script, "sh", join(folder, variant), marker],
    env: SANITIZER_ENV,
    memoryMb,
    overheadMb: OVERHEAD_MB[variant],
    explainDeath: ({ signal }, stderr) => faultIn(stderr, signal, memoryMb),
  };
}

export const language: LanguageCode = {
  starter: (problem) => starterOf(requireSignature(problem, "C++")),
  timeLimitMs: moduleLimitOf,
  runner(problem, file, limitMs = moduleLimitOf(problem)) {
    const compiler = findCpp(), source = sourceOf(file), files = filesOf(file);
    const plan = planFor(requireSignature(problem, "C++"), declarationsOf(source));
    const memoryMb = problem.memoryLimitMb ?? MEMORY_LIMIT_MB;
    const runnerOf = (variant: Variant): Runner =>
      new CompiledRunner({
        async build(signal) {
          const folder = await build(compiler, { file, source, plan }, signal);
          return { ...launchOf(folder, variant, memoryMb), cwd: dirname(file) };
        },
        plan,
        files,
      }, limitMs);
    return new SanitizedRunner(runnerOf("optimised"), runnerOf("sanitized"));
  },
};
