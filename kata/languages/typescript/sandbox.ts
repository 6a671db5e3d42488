/** Runs a solution module in a process that can do nothing but compute. */
import { signatureOf } from "@shared/authoring/call.ts";
import type { Input, Problem } from "@shared/authoring/contract.ts";
import { compiledAlone } from "@shared/authoring/loading/compile.ts";
import type { Sources } from "@shared/authoring/loading/sources.ts";
import { Cancelled } from "../../system/errors.ts";
import { later } from "../../system/lazy.ts";
import { filesOf, sourcesOf } from "./reach.ts";
import type { Reply } from "./child/protocol.ts";
import {
  type Block,
  LoadFailure,
  moduleLimitOf,
  type Outcome,
  type Runner,
  type RunOptions,
  TIME_LIMIT_MS,
} from "../../runners/runner.ts";
import { fetchPackages, freshProcess, type SandboxProcess } from "./sandbox_process.ts";

/** Larger files are programs that a compiler wrote. */
const COUNTED_BYTES = 200_000;

const NEVER_LOADED = "Is there an endless loop outside the function? " +
  "A whole program, which reads standard input, is judged with --cmd";

/** The process starts at once, and the files are read at the first run. */
export class Sandbox implements Runner {
  readonly clock = "cpu";
  readonly canBatch = true;
  readonly #file: string;
  #sources: Sources | undefined;
  /** The text of the instrumented copy, and the process that has it. */
  #counting: { source: string; process?: SandboxProcess } | undefined;
  #process: SandboxProcess | undefined;
  #spare: SandboxProcess | undefined;
  #closed = false;

  constructor(
    readonly problem: Problem,
    file: string,
    readonly limitMs: number = moduleLimitOf(problem),
  ) {
    this.#file = file;
    this.prepare();
  }

  get files(): string[] {
    return filesOf(this.#file);
  }

  prepare(): void {
    if (this.#closed) return;
    this.#spare ??= freshProcess(this.problem.memoryLimitMb);
  }

  async restart(): Promise<void> {
    const old = this.#process;
    this.#process = undefined;
    await old?.kill();
  }

  run(inputs: Input[], options: RunOptions = {}): Promise<Outcome[]> {
    return this.#run(inputs, options, false);
  }

  async loadCounting(stepCap: number): Promise<Block[] | undefined> {
    if (!this.#process) await this.#load();
    const { root, texts } = this.#sources!;
    if (texts[root].length > COUNTED_BYTES) return undefined;
    const { instrument } = await later<typeof import("./instrument.ts")>(
      "./instrument.ts",
      import.meta,
    );
    const copy = instrument(texts[root]);
    return copy && await this.instrumented(copy.source(stepCap)) ? copy.sites : undefined;
  }

  /** The text must set `globalThis.__kata = { take(): number[] }`, which is called after each input. */
  async instrumented(source: string): Promise<boolean> {
    if (!this.#process) await this.#load();
    const { root, texts } = this.#sources!;
    const sources = { ...this.#sources!, texts: { ...texts, [root]: source } };
    const { fatal, refused } = await this.#askToLoad(sources, true);
    this.#counting = fatal || refused ? undefined : { source, process: this.#process };
    return this.#counting !== undefined;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#closed = true;
    await Promise.all([this.restart(), this.#spare?.kill()]);
  }

  async #run(inputs: Input[], options: RunOptions, settle: boolean): Promise<Outcome[]> {
    const { capture = false, limitMs = this.limitMs, counted = false } = options;
    const printedOnLoad = this.#process ? "" : await this.#load();
    if (counted && this.#counting?.process !== this.#process) {
      const loaded = this.#counting && await this.instrumented(this.#counting.source);
      const message = "The instrumented copy is not loaded";
      if (!loaded) return [{ ms: 0, fault: { verdict: "runtime-error", message }, counts: [] }];
    }
    if (this.#closed) throw new Cancelled();
    const started = performance.now();
    const { outcomes, fatal, index, prints } = await this.#process!.ask({
      inputs,
      limitMs,
      capture,
      settle,
      counted,
    }, options.onSent);
    if (this.#closed) throw new Cancelled();
    const kept = capture ? printedOnLoad + prints : undefined;
    if (!fatal && outcomes?.length) {
      outcomes[0].prints = kept;
      return outcomes.slice(0, inputs.length);
    }

    await this.restart();
    const fault = fatal ?? { verdict: "runtime-error", message: "Gave no answer" };
    const ms = Math.round(performance.now() - started);
    const last: Outcome = counted ? { ms, fault, counts: [] } : { ms, fault };
    if (inputs.length === 1 || index === 0) return [{ ...last, prints: kept }];
    // The earlier answers went down with the process. Get them again, and find whom to blame.
    const known = index !== undefined && index > 0 && index < inputs.length;
    const earlier: Outcome[] = [], end = known ? index : inputs.length;
    while (earlier.length < end && this.#stillUp(earlier)) {
      const next = inputs.slice(earlier.length, known ? end : earlier.length + 1);
      earlier.push(...await this.#run(next, options, !known));
    }
    if (!this.#stillUp(earlier)) return earlier;
    return known ? [...earlier, last] : [last];
  }

  #stillUp(outcomes: Outcome[]): boolean {
    return outcomes.length === 0 || this.#process !== undefined;
  }

  /** Loads the solution into the spare process, and returns what it printed. */
  async #load(): Promise<string> {
    const sources = this.#sources ??= sourcesOf(this.#file);
    if (!(sources.root in sources.texts)) {
      throw new LoadFailure({ verdict: "compile-error", message: "The file is gone" }, "");
    }
    await fetchPackages(sources);
    if (this.#closed) throw new Cancelled();
    this.prepare();
    [this.#process, this.#spare] = [this.#spare, undefined];
    const { fatal, prints } = await this.#askToLoad(sources, false);
    if (fatal?.verdict === "time-limit") fatal.message += `. ${NEVER_LOADED}`;
    if (fatal) throw new LoadFailure(fatal, prints);
    return prints;
  }

  async #askToLoad(sources: Sources, counted: boolean): Promise<Reply & { prints: string }> {
    const signature = signatureOf(this.problem), limitMs = Math.max(this.limitMs, TIME_LIMIT_MS);
    const compiled = compiledAlone(sources, signature.entry);
    const reply = await this.#process!.ask({ sources, compiled, signature, limitMs, counted });
    if (this.#closed) throw new Cancelled();
    if (reply.fatal) await this.restart();
    return reply;
  }
}
