/** Traces Python, with the interpreter's own `sys.settrace`. */
import type { Input, Problem } from "@shared/authoring/contract.ts";
import { type Trace, TRACE_LIMIT_MS, TRACE_LIMITS } from "../trace.ts";
import { findPython } from "./interpreter.ts";
import { PythonRunner } from "./runner.ts";

export async function trace(problem: Problem, file: string, args: Input): Promise<Trace> {
  await using runner = new PythonRunner(await findPython(), problem, file, TRACE_LIMIT_MS, {
    script: "serve_traced.py",
    settings: { traceLimits: TRACE_LIMITS },
    extraMb: 300,
  });
  const [outcome] = await runner.run([args]), { recording } = outcome as { recording?: Trace };
  const { source } = runner;
  return { steps: [], calls: {}, subscripts: [], ...recording, source, answer: outcome.answer };
}
