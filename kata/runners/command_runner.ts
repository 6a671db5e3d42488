/** Runs any program as a solution: one process a case, in a scratch folder, with no sandbox. */
import { join } from "@std/path";
import type { Input, Problem } from "@shared/authoring/contract.ts";
import { tidyAnswer } from "@shared/authoring/output.ts";
import { decode, oneLine } from "@shared/authoring/text.ts";
import { UsageError } from "../system/errors.ts";
import { onExit, scratchFolder } from "../system/exit.ts";
import { statOf } from "../system/files.ts";
import { USER_FOLDER, WINDOWS } from "../system/paths.ts";
import { FLOOD, GRACE, OUTPUT_LIMIT_BYTES, PRINTS_KEPT } from "./outcome.ts";
import { anchored, filesNamed, missingFile } from "./command_line.ts";
import { type Fault, type Outcome, type Runner, type RunOptions, TIME_LIMIT_MS } from "./runner.ts";

/** An input longer than this may be slow or hungry, and has the machine to itself. */
const SMALL_INPUT = 10_000;
/** No case of a batch starts after this long, so that the judge can report, cancel or move on. */
const BATCH_MS = 200;

/** The clock counts a runtime's start, which alone would use up a contest's 100 ms. */
const LEAST_LIMIT_MS = 500;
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

function tooSlow(limitMs: number, ms?: number): Fault {
  const what = ms ? `Took ${Math.round(ms)} ms, and the limit is` : "No answer within";
  return {
    verdict: "time-limit",
    message: `${what} ${limitMs} ms. The limit is meant for compiled speed: ` +
      "for a slower language, raise it with --time-limit",
  };
}

/** Ends a program and all that it started. */
function killTree(pid: number): void {
  try {
    if (WINDOWS) {
      new Deno.Command("taskkill", { args: ["/F", "/T", "/PID", `${pid}`] }).outputSync();
    } else Deno.kill(-pid, "SIGKILL");
  } catch { /* Nothing of it is left. */ }
}

/** The start of a stream. It stops reading at a flood, or when told that the program has gone. */
async function collect(
  stream: ReadableStream<Uint8Array>,
  flood: () => void,
  signal: AbortSignal,
): Promise<string> {
  const decoder = new TextDecoder();
  let text = "", length = 0;
  const write = (chunk: Uint8Array): void => {
    if (length <= OUTPUT_LIMIT_BYTES) text += decoder.decode(chunk, { stream: true });
    if ((length += chunk.length) > OUTPUT_LIMIT_BYTES) flood();
  };
  await stream.pipeTo(new WritableStream({ write }), { signal }).catch(() => {});
  return text;
}

export class CommandRunner implements Runner {
  readonly clock = "wall";
  readonly canBatch = false;
  readonly files: string[];
  readonly #problem: Problem;
  readonly #typed: string;
  readonly #command: string;
  #started = false;
  #cores = navigator.hardwareConcurrency;

  constructor(
    problem: Problem,
    command: string,
    readonly limitMs: number = Math.max(problem.timeLimitMs ?? TIME_LIMIT_MS, LEAST_LIMIT_MS),
  ) {
    this.files = filesNamed(command, USER_FOLDER);
    this.#problem = problem;
    this.#typed = command;
    this.#command = anchored(command, USER_FOLDER, Object.values(problem.files ?? {}));
  }

  // Every case has a new process and a new folder already.
  prepare(): void {}
  async [Symbol.asyncDispose](): Promise<void> {}

  /** The judge doubts a result. Runs may have met in a file that they share, so now they take turns. */
  restart(): Promise<void> {
    this.#cores = 1;
    return Promise.resolve();
  }

  async run(inputs: Input[], { limitMs = this.limitMs }: RunOptions = {}): Promise<Outcome[]> {
    const outcomes = await this.#runTogether(inputs, limitMs);
    const at = outcomes.findIndex(({ fault, ms }) => fault || ms > limitMs);
    if (at < 0) return outcomes;
    // A fault in company, or a time just over the limit, may be the machine's doing.
    const isSure = outcomes.length === 1 && outcomes[0].fault;
    const last = isSure
      ? outcomes[0]
      : await this.#runOne(this.#problem.format(inputs[at]), limitMs);
    if (last.ms > limitMs) last.fault ??= tooSlow(limitMs, last.ms);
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

  /** A first run that fails for want of a file is a slip in the command, and no verdict. */
  #requireStarted(code: number, stderr: string, scratch: string): void {
    if (this.#started) return;
    const missing = code !== 0 && missingFile(this.#typed, stderr, [USER_FOLDER, scratch]);
    if (missing) {
      throw new UsageError(`The command did not start: there is no ${oneLine(missing, 200)}.`);
    }
    if ([126, 127, 9009].includes(code)) {
      throw new UsageError(`The command did not start: ${oneLine(stderr.trim(), 300)}`);
    }
    this.#started = true;
  }

  async #runOne(input: string, limitMs: number): Promise<Outcome> {
    using scratch = scratchFolder();
    const { files } = this.#problem;
    if (files) Deno.writeTextFileSync(join(scratch.path, files.input), input);
    const ran = await this.#execute(scratch.path, input, limitMs);
    const { ms, status, stdout, stderr } = ran;
    this.#requireStarted(ran.fault ? 0 : status.code, stderr, scratch.path);

    const outputFile = files && join(scratch.path, files.output);
    const size = (outputFile && statOf(outputFile)?.size) || 0;
    const prints = ((size > 0 ? stdout : "") + stderr).slice(0, PRINTS_KEPT);
    const fault = ran.fault ?? (size > OUTPUT_LIMIT_BYTES ? FLOOD : undefined);
    if (fault) return { ms, fault, prints };
    if (!status.success) {
      const message = status.signal ? `Ended by ${status.signal}` : `Exit code ${status.code}`;
      return { ms, fault: { verdict: "runtime-error", message }, prints };
    }
    const answer = size > 0 ? decode(Deno.readFileSync(outputFile!)) : stdout;
    return { ms, answer: answerIn(this.#problem, answer), prints };
  }

  async #execute(cwd: string, input: string, limitMs: number): Promise<
    { ms: number; status: Deno.CommandStatus; stdout: string; stderr: string; fault?: Fault }
  > {
    const started = performance.now();
    const child = new Deno.Command(WINDOWS ? "cmd" : "sh", {
      args: WINDOWS ? ["/d", "/s", "/c", `"${this.#command}"`] : ["-c", this.#command],
      windowsRawArguments: true,
      cwd,
      // `java Main` and `python -m main` look in the current folder, which is no longer the user's.
      env: {
        CLASSPATH: Deno.env.get("CLASSPATH") ?? USER_FOLDER,
        PYTHONPATH: Deno.env.get("PYTHONPATH") ?? (/\s-m\s/.test(this.#command) ? USER_FOLDER : ""),
      },
      detached: !WINDOWS,
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    let fault: Fault | undefined, leaving = false;
    const stop = (why: Fault): void => {
      fault ??= why;
      killTree(child.pid);
    };
    const forget = onExit(() => {
      leaving = true;
      killTree(child.pid);
      return child.status;
    });
    const timer = setTimeout(stop, limitMs * GRACE, tooSlow(limitMs));
    const gone = new AbortController();
    const streams = [child.stdout, child.stderr].map((stream) =>
      collect(stream, () => stop(FLOOD), gone.signal)
    );
    // A program that reads a file never takes its standard input.
    new Blob([input]).stream().pipeTo(child.stdin).catch(() => {});

    const status = await child.status;
    const ms = Math.round(100 * (performance.now() - started)) / 100;
    clearTimeout(timer);
    if (!WINDOWS) killTree(child.pid);
    forget();
    if (leaving) await new Promise(() => {}); // Its death is our doing, and no verdict.
    // A process that left the group may hold the pipes open for ever.
    const patience = setTimeout(() => gone.abort(), 500);
    const [stdout, stderr] = await Promise.all(streams).finally(() => clearTimeout(patience));
    return { ms, status, stdout, stderr, fault };
  }
}
