/** How the two builds of a C++ file are started. */
import { join } from "@std/path";
import type { FittedPlan } from "../compiled/entry.ts";
import { sourceOf } from "../compiled/source.ts";
import type { Builder } from "../language.ts";
import { build, findCpp, type Variant, VARIANTS } from "./build.ts";
import { faultIn } from "./messages.ts";

const OVERHEAD_MB = { optimised: 16, sanitized: 256 };
/** As a share of the memory limit, so that a recursion with no end is told from a full heap. */
const STACK_SHARE = { optimised: 3 / 4, sanitized: 1 / 8 };

// Solutions need not free their nodes. An abort or a trap gets a stack, which has the learner's line.
const ASAN_OPTIONS = "detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:handle_sigill=1:" +
  "handle_sigtrap=1:detect_stack_use_after_return=0:quarantine_size_mb=16:malloc_context_size=0:print_legend=0";

/** Finding the lines of a stack takes far longer than a crash, so only "located" does it. */
export type Mode = Variant | "located";

/** With no `mode`, only the optimised build is made. Throws `UsageError` if there is no compiler. */
export function builderOf(file: string, memoryMb: number, plan?: FittedPlan, mode?: Mode): Builder {
  const compiler = findCpp(), variant = mode === "located" ? "sanitized" : mode ?? "optimised";
  const source = { file, source: sourceOf(file), plan, variants: mode ? VARIANTS : [variant] };
  const symbolize = `:symbolize=${Number(mode === "located")}`;
  return async (signal) => {
    const program = join(await build(compiler, source, signal), variant);
    return {
      command: [program],
      readable: [program, `${program}.dSYM`, ...compiler.readable],
      stackMb: memoryMb * STACK_SHARE[variant],
      env: {
        ASAN_OPTIONS: ASAN_OPTIONS + symbolize,
        UBSAN_OPTIONS: "print_stacktrace=1" + symbolize,
      },
      memoryMb,
      overheadMb: OVERHEAD_MB[variant],
      faultOf: ({ ok, stderr, signal }) => ok ? undefined : faultIn(stderr, signal, memoryMb),
    };
  };
}
