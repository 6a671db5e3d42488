/** Runs a whole program as a solution: one process a case, in a scratch folder. */
import { join } from "@std/path";
import type { Input, Problem } from "@shared/authoring/contract.ts";
import { tidyAnswer } from "@shared/authoring/declaration/output.ts";
import { decode } from "@shared/authoring/text/text.ts";
import { scratchFolder } from "../system/exit.ts";
import { statOf } from "../system/files.ts";
import { type Executable, execute, tooSlow } from "./executable.ts";
import { FLOOD, OUTPUT_LIMIT_BYTES, PRINTS_KEPT } from "./outcome.ts";
import { LoadFailure, type Outcome, type Runner, type RunOptions } from "./runner.ts";

/** An input longer than this may need much time or memory, so it runs alone. */
const SMALL_INPUT = 10_000;
/** No case of a batch starts after this long, so that the judge can report, cancel or move on. */
const BATCH_MS = 200;

/** The clock counts a runtime's start, which alone would use up a contest's 100 ms. */
export const LEAST_LIMIT_MS = 500;
const LONG_ANSWER = 100_000;

/** The forgiving reader takes seconds over megabytes, and the longest strings overflow its stack. */
function answerIn(problem: Problem, text: string): string {
  if (text.length < LONG_ANSWER) return tidyAnswer(problem, text);
  const shape = problem.output?.shape ?? "text", bare = text.trim();
  const opening = shape === "string" ? '"' : shape === "text" ? undefined : "[";
  try {
    if (bare[0] === opening) return JSON.stringify(JSON.parse(bare));
  } catch { /* It may be a list as another language prints it. */ }
  try {
    return tidyAnswer(problem, bare);
  } catch (error) {
    if (error instanceof RangeError) return bare;
    throw error;
  }
}

export class ProgramRunner implements Runner {
  readonly clock = "wall";
  readonly canBatch = false;
  readonly #problem: Problem;
  readonly #build: (signal: AbortSignal) => Promise<Executable>;
  readonly #closing = new AbortController();
  #executable: Promise<Executable> | undefined;
  #started = false;
  #cores = navigator.hardwareConcurrency;

  /** `build` is called once, at the first run, and outside the clock. */
  constructor(
    problem: Problem,
    build: (signal: AbortSignal) => Promise<Executable>,
    readonly files: string[],
    readonly limitMs: number,
  ) {
    this.#problem = problem;
    this.#build = build;
  }

  // Every case has a new process and a new folder already.
  prepare(): void {}

  [Symbol.asyncDispose](): Promise<void> {
    return Promise.resolve(this.#closing.abort());
  }

  /** Parallel runs may have clashed in a shared file, so once a result is in doubt they run one at a time. */
  restart(): Promise<void> {
    this.#cores = 1;
    return Promise.resolve();
  }

  async run(inputs: Input[], { limitMs = this.limitMs }: RunOptions = {}): Promise<Outcome[]> {
    const outcomes = await this.#runTogether(inputs, limitMs);
    const at = outcomes.findIndex(({ fault, ms }) => fault || ms > limitMs);
    if (at < 0) return outcomes;
    // A fault among parallel runs, or a time just over the limit, may come from load: rerun it alone.
    const isSure = outcomes.length === 1 && outcomes[0].fault;
    const last = isSure
      ? outcomes[0]
      : await this.#runOne(this.#problem.format(inputs[at]), limitMs);
    if (last.ms > limitMs) last.fault ??= tooSlow(await this.#executable!, limitMs, last.ms);
    if (!last.fault && outcomes.length > 1) this.#cores = 1;
    return [...outcomes.slice(0, at), last];
  }

  /** The first inputs, one to a core. The very first runs alone, as it may compile something. */
  async #runTogether(inputs: Input[], limitMs: number): Promise<Outcome[]> {
    const first = this.#problem.format(inputs[0]);
    if (!this.#started || this.#cores === 1 || first.length > SMALL_INPUT) {
      return [await this.#runOne(first, limitMs)];
    }
    const outcomes: Outcome[] = [], until = performance.now() + BATCH_MS;
    let next = 0, end = inputs.length;
    await Promise.all(Array.from({ length: this.#cores }, async () => {
      while (next < end && (next === 0 || performance.now() < until)) {
        const input = next === 0 ? first : this.#problem.format(inputs[next]);
        if (input.length > SMALL_INPUT) return void (end = next);
        const index = next++;
        outcomes[index] = await this.#runOne(input, limitMs);
        if (outcomes[index].fault) end = next;
      }
    }));
    return outcomes;
  }

  async #runOne(input: string, limitMs: number): Promise<Outcome> {
    const { signal } = this.#closing, { files } = this.#problem;
    const executable = await (this.#executable ??= this.#build(signal));
    using scratch = scratchFolder();
    if (files) Deno.writeTextFileSync(join(scratch.path, files.input), input);
    const ran = await execute(executable, { cwd: scratch.path, input, limitMs, signal });
    const { ms, stdout, stderr } = ran;
    this.#started = true;
    if (ran.fault?.verdict === "compile-error") throw new LoadFailure(ran.fault, "");

    const outputFile = files && join(scratch.path, files.output);
    const size = (outputFile && statOf(outputFile)?.size) || 0;
    const prints = ((size > 0 || ran.fault ? stdout : "").slice(0, PRINTS_KEPT / 2) + stderr).slice(
      0,
      PRINTS_KEPT,
    );
    const fault = ran.fault ?? (size > OUTPUT_LIMIT_BYTES ? FLOOD : undefined);
    if (fault) return { ms, fault, prints };
    const answer = size > 0 ? decode(Deno.readFileSync(outputFile!)) : stdout;
    return { ms, answer: answerIn(this.#problem, answer), prints };
  }
}
