/** The runner of a solution that is compiled first. */
import type { Signature } from "@shared/authoring/call.ts";
import { BatchRunner } from "../../runners/batch_runner.ts";
import { HarnessProcess, type Launch } from "../../runners/harness_process.ts";
import type { Plan } from "./plan.ts";

export interface Compiled {
  /** Compiles, or finds the build in the cache, and says how to start it. Throws `LoadFailure`. */
  build(signal: AbortSignal): Promise<Launch>;
  plan: Plan;
  signature: Signature;
  files: string[];
}

export class CompiledRunner extends BatchRunner {
  readonly #closing: AbortController;

  constructor({ build, plan, signature, files }: Compiled, limitMs: number) {
    const closing = new AbortController();
    let launch: Launch;
    super({
      compile: async () => void (launch = await build(closing.signal)),
      start: () => new HarnessProcess(launch),
      loadRequest: () => ({ plan }),
      files: () => files,
      signature,
    }, limitMs);
    this.#closing = closing;
  }

  override [Symbol.asyncDispose](): Promise<void> {
    this.#closing.abort();
    return super[Symbol.asyncDispose]();
  }
}
