/** Traces TypeScript and JavaScript, by running a rewritten copy in the sandbox. */
import type { Input, Problem } from "@shared/authoring/contract.ts";
import { LoadFailure } from "../../../runners/runner.ts";
import { type Recording, type Trace, TRACE_LIMIT_MS, TRACE_LIMITS } from "../../trace.ts";
import { Sandbox } from "../sandbox.ts";
import { sourcesOf } from "../sources.ts";
import { rewrite } from "./rewrite.ts";

export async function trace(problem: Problem, file: string, args: Input): Promise<Trace> {
  await using sandbox = new Sandbox(problem, file, TRACE_LIMIT_MS);
  const { root, texts } = sourcesOf(file), source = texts[root];
  const { code, subscripts } = rewrite(source, TRACE_LIMITS);
  if (!await sandbox.instrumented(code)) {
    const message = "Its copy did not load. Does a function declare one name twice?";
    throw new LoadFailure({ verdict: "compile-error", message }, "");
  }
  const [{ answer, counts = [] }] = await sandbox.run([args], { counted: true });
  const [recording = { steps: [], calls: {} }] = counts as unknown as Recording[];
  return { ...recording, source, subscripts, answer };
}
