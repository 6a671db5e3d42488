/** Traces Python, with the interpreter's own `sys.settrace`. */
import type { Input, Problem } from "@shared/authoring/contract.ts";
import { MEMORY_LIMIT_MB } from "../../runners/outcome.ts";
import { type Trace, TRACE_LIMIT_MS, TRACE_LIMITS } from "../trace.ts";
import { findPython } from "./interpreter.ts";
import { PythonRunner } from "./runner.ts";
import { sourceOf } from "./sources.ts";

const RECORDING_MB = 300;

export async function trace(problem: Problem, file: string, args: Input): Promise<Trace> {
  const memoryLimitMb = (problem.memoryLimitMb ?? MEMORY_LIMIT_MB) + RECORDING_MB;
  const python = await findPython(), source = sourceOf(file);
  await using runner = new PythonRunner(
    python,
    { ...problem, memoryLimitMb },
    file,
    TRACE_LIMIT_MS,
  );
  await runner.loadCopy({ traceLimits: TRACE_LIMITS });
  const [{ answer, counts = [] }] = await runner.run([args], { counted: true });
  const [recording] = counts as unknown as Partial<Trace>[];
  return { steps: [], calls: {}, subscripts: [], ...recording, source, answer };
}
