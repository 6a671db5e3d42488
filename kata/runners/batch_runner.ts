/** The runner of every language: one long-lived process takes batches, and is replaced when it dies. */
import type { Input } from "@shared/authoring/contract.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import { NOT_STARTED } from "../system/confine.ts";
import { Cancelled, UsageError } from "../system/errors.ts";
import type { HarnessProcess, Response } from "./harness_process.ts";
import {
  type Fault,
  LoadFailure,
  type Outcome,
  type Runner,
  type RunOptions,
  TIME_LIMIT_MS,
} from "./runner.ts";

/** What a language supplies. `build` and `loadRequest` may throw `LoadFailure` or `UsageError`. */
export interface Harness {
  /** A process that has run nothing. */
  start?(): HarnessProcess;
  /** In place of `start`: compiles at the first run, and returns the function that starts a process. */
  build?(signal: AbortSignal): Promise<() => HarnessProcess>;
  /** The language's own members of the request that loads the solution. */
  loadRequest?(): object | Promise<object>;
  /** The files that the solution is made of. */
  files(): string[];
}

const NEVER_LOADED = "Is there an endless loop outside the function? " +
  "A whole program, which reads standard input, is judged with --cmd";
const NO_COPY: Fault = { verdict: "runtime-error", message: "The counting copy is not loaded" };
const NO_ANSWER: Fault = { verdict: "runtime-error", message: "Gave no answer" };

export class BatchRunner implements Runner {
  readonly clock = "cpu";
  readonly canBatch = true;
  readonly #harness: Harness;
  readonly #closing = new AbortController();
  #building: Promise<() => HarnessProcess> | undefined;
  #start: Harness["start"];
  #process: HarnessProcess | undefined;
  #spare: HarnessProcess | undefined;
  /** The request that loads the counting copy, and the process that has it. */
  #copy: { request: object; process?: HarnessProcess } | undefined;

  constructor(harness: Harness, readonly limitMs: number) {
    this.#harness = harness;
    this.#start = harness.start;
    this.prepare();
  }

  get files(): string[] {
    return this.#harness.files();
  }

  prepare(): void {
    if (!this.#closing.signal.aborted) this.#spare ??= this.#start?.();
  }

  async restart(): Promise<void> {
    const old = this.#process;
    this.#process = undefined;
    await old?.kill();
  }

  run(inputs: Input[], options: RunOptions = {}): Promise<Outcome[]> {
    return this.#run(inputs, options, false);
  }

  /**
   * Loads the copy that `counted` runs use, by a load request with these members. Undefined if it did
   * not load. A language builds `loadCounting` on this.
   */
  async loadCopy(request: object): Promise<Response | undefined> {
    if (!this.#process) await this.#load();
    const response = await this.#askToLoad(request, true);
    const isLoaded = !response.fatal && !response.refused;
    this.#copy = isLoaded ? { request, process: this.#process } : undefined;
    return isLoaded ? response : undefined;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#closing.abort();
    await Promise.all([this.restart(), this.#spare?.kill()]);
  }

  async #run(inputs: Input[], options: RunOptions, settle: boolean): Promise<Outcome[]> {
    const { capture = false, limitMs = this.limitMs, counted = false, step, onSent } = options;
    const printedOnLoad = this.#process ? "" : await this.#load();
    if (counted && this.#copy?.process !== this.#process) {
      const loaded = this.#copy && await this.loadCopy(this.#copy.request);
      if (!loaded) return [{ ms: 0, fault: NO_COPY, counts: [] }];
    }
    this.#requireOpen();
    const started = performance.now();
    const { timed = false, warmUps = 0 } = options;
    const request = { inputs, limitMs, capture, counted, timed, warmUps, step, settle };
    const { outcomes, fatal, index, prints } = await this.#process!.ask(request, onSent);
    this.#requireOpen();

    if (fatal || outcomes.length === 0) {
      await this.restart();
      const ms = Math.round(performance.now() - started);
      const death: Outcome = { ms, fault: fatal ?? NO_ANSWER, ...(counted && { counts: [] }) };
      const blamed = inputs.length === 1 ? 0 : index;
      if (blamed !== outcomes.length) return await this.#rerun(inputs, options, death, blamed);
      outcomes.push(death);
    }
    if (capture) outcomes[0].prints = printedOnLoad + prints;
    return outcomes.slice(0, inputs.length);
  }

  /** Reruns the inputs whose outcomes were lost when the process died, and finds the one that killed it. */
  async #rerun(
    inputs: Input[],
    options: RunOptions,
    death: Outcome,
    blamed = -1,
  ): Promise<Outcome[]> {
    if (blamed === 0) return [death];
    const isKnown = blamed > 0 && blamed < inputs.length, end = isKnown ? blamed : inputs.length;
    const earlier: Outcome[] = [];
    while (earlier.length < end) {
      const next = inputs.slice(earlier.length, isKnown ? end : earlier.length + 1);
      earlier.push(...await this.#run(next, options, !isKnown));
      if (!this.#process) return earlier;
    }
    return isKnown ? [...earlier, death] : [death];
  }

  #requireOpen(): void {
    if (this.#closing.signal.aborted) throw new Cancelled();
  }

  /** Loads the solution into the spare process, and returns what it printed. */
  async #load(): Promise<string> {
    this.#start ??= await (this.#building ??= this.#harness.build!(this.#closing.signal));
    const request = await this.#harness.loadRequest?.() ?? {};
    this.#requireOpen();
    this.prepare();
    [this.#process, this.#spare] = [this.#spare, undefined];
    const { fatal, prints, exitCode } = await this.#askToLoad(request, false);
    if (!fatal) return prints;
    if (NOT_STARTED.includes(exitCode!)) {
      throw new UsageError(`The toolchain did not start: ${oneLine(prints, 300)}`);
    }
    const advice = fatal.verdict === "time-limit" ? `. ${NEVER_LOADED}` : "";
    throw new LoadFailure({ ...fatal, message: fatal.message + advice }, prints);
  }

  async #askToLoad(request: object, counted: boolean): Promise<Response> {
    const limitMs = Math.max(this.limitMs, TIME_LIMIT_MS);
    const response = await this.#process!.ask({ ...request, limitMs, counted });
    this.#requireOpen();
    if (response.fatal) await this.restart();
    return response;
  }
}
