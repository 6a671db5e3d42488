/** Traces Python, with the interpreter's own `sys.settrace`. */
import { dirname } from "@std/path";
import type { Input, Problem } from "@shared/authoring/contract.ts";
import { decode } from "@shared/authoring/text.ts";
import { BatchRunner } from "../../runners/batch_runner.ts";
import { HarnessProcess } from "../../runners/harness_process.ts";
import { MEMORY_LIMIT_MB, OUTPUT_LIMIT_BYTES } from "../../runners/outcome.ts";
import { practicePath } from "../../system/paths.ts";
import { type Trace, TRACE_LIMIT_MS, TRACE_LIMITS } from "../trace.ts";
import { findPython, PYTHON_ENV, scriptPath } from "./interpreter.ts";
import { problemSettings } from "./signature.ts";

/** What the recording may take, on top of the solution's own limit. */
const RECORDING_MB = 300;

export async function trace(problem: Problem, file: string, args: Input): Promise<Trace> {
  const python = await findPython(), source = decode(Deno.readFileSync(file));
  const limits = { printsKept: 0, outputLimit: OUTPUT_LIMIT_BYTES, traceLimits: TRACE_LIMITS };
  await using runner = new BatchRunner({
    files: () => [file],
    loadRequest: () => ({
      ...problemSettings(problem),
      ...limits,
      file,
      source,
      library: practicePath("lib"),
    }),
    start: () =>
      new HarnessProcess({
        command: (marker) => [python, "-u", scriptPath("serve_traced.py"), marker],
        env: PYTHON_ENV,
        cwd: dirname(file),
        memoryMb: (problem.memoryLimitMb ?? MEMORY_LIMIT_MB) + RECORDING_MB,
      }),
  }, TRACE_LIMIT_MS);
  const [outcome] = await runner.run([args]), { recording } = outcome as { recording?: Trace };
  return { steps: [], calls: {}, subscripts: [], ...recording, source, answer: outcome.answer };
}
