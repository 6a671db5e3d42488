/** One supervised process that speaks the protocol: its requests and replies, its limits and its end. */
import { scratchFolder } from "../system/exit.ts";
import { type Child, type Ended, start } from "../system/subprocess.ts";
import { timeCases } from "./case_timer.ts";
import { jsonOf } from "./json_input.ts";
import {
  type Fault,
  FLOOD,
  type Outcome,
  OUTPUT_LIMIT_BYTES,
  overMemory,
  OVERSIZED,
  PRINTS_KEPT,
  timedOut,
} from "./outcome.ts";
import {
  type BatchRequest,
  type Done,
  type Fatal,
  type LoadRequest,
  parseReply,
  type Reply,
  replySplitter,
} from "./protocol.ts";
import { peakMbOf } from "../system/usage.ts";

/** Small writes are slow, so a case that timed out after printing this much was a flood. */
const SLOW_FLOOD_BYTES = 100_000;
/** Writing an answer into a reply can make it six times as long. */
const LONGEST_REPLY = 7 * OUTPUT_LIMIT_BYTES;
/** Enough for a sanitizer's report of a stack overflow, which has hundreds of long lines. */
const STDERR_KEPT = 1_000_000;
/** No case can fill the memory in less time, so the peak is read only after a slower one. */
const FILLING_MS = 10;

export interface Launch extends Pick<Deno.CommandOptions, "cwd" | "env" | "clearEnv"> {
  /** The program and its arguments, which must pass the marker on. */
  command(marker: string): string[];
  /** Confine it to reading these, in a scratch folder that takes the place of `cwd`. */
  readable?: string[];
  /** The solution's limit. */
  memoryMb: number;
  /** What the runtime and the harness may hold on top of that. */
  overheadMb?: number;
  /**
   * The harness can start no process, enforces the limits itself, and ends when the judge does. It
   * may then hold its outcomes back until `done`, and names the input to blame in a fatal reply.
   */
  watchesItself?: boolean;
  /** The line to send for a request, where that is not its JSON. */
  encode?(request: LoadRequest | BatchRequest): string;
  /** The fault behind a death with no reply, if the end of standard error or the status tells it. */
  explainDeath?(status: Ended, stderr: string): Fault | undefined;
}

/** All that came of one request. With `fatal`, the process is gone, and `index` is whom to blame. */
export interface Response extends Partial<Done>, Partial<Fatal> {
  outcomes: Outcome[];
  prints: string;
  exitCode?: number;
}

function requestLine({ inputs, ...rest }: LoadRequest & Partial<BatchRequest>): string {
  const line = JSON.stringify(rest);
  return inputs ? `{"inputs":[${inputs.map(jsonOf)}],${line.slice(1)}` : line;
}

export class HarnessProcess {
  readonly #marker = `\x1e${crypto.randomUUID()}`;
  readonly #launch: Launch;
  readonly #capMb: number;
  readonly #child: Child;
  readonly #input: WritableStreamDefaultWriter<Uint8Array>;
  readonly #ended: Promise<void>;
  #settle: (last: Done | Fatal) => void = () => {};
  #lastWords: Fatal | undefined;
  #outcomes: Outcome[] = [];
  #prints = "";
  /** How much the current case has printed. */
  #printed = 0;
  #stderr = "";

  /** Throws `Deno.errors.NotFound` if there is no such program. */
  constructor(launch: Launch) {
    const { cwd, env, clearEnv, readable, memoryMb, overheadMb = 0 } = this.#launch = launch;
    const [program, ...args] = launch.command(this.#marker), scratch = readable && scratchFolder();
    this.#capMb = memoryMb + overheadMb;
    this.#child = start(program, args, {
      ...{ cwd: scratch?.path ?? cwd, env, clearEnv },
      access: scratch && { readable, scratch: scratch.path },
      memoryMb: launch.watchesItself ? undefined : this.#capMb,
      group: true, // Out of the terminal's reach, where Ctrl-C would look like a crash.
    });
    this.#input = this.#child.process.stdin.getWriter();
    this.#ended = this.#supervise().finally(() => scratch?.[Symbol.dispose]());
  }

  async ask(request: LoadRequest | BatchRequest, onSent?: () => void): Promise<Response> {
    const { promise, resolve } = Promise.withResolvers<Done | Fatal>();
    this.#settle = resolve;
    if (this.#lastWords) this.#ended.then(() => resolve(this.#lastWords!));
    const stopTimer = this.#startTimer(request.limitMs);
    const { encode = requestLine } = this.#launch;
    this.#input.write(new TextEncoder().encode(`${encode(request)}\n`)).then(onSent, () => {});
    const last = await promise.finally(stopTimer);
    const response: Response = { ...last, outcomes: this.#outcomes, prints: this.#prints };
    if (response.fatal) response.exitCode = (await this.#child.ended).code;
    if (!this.#launch.watchesItself) response.index = response.outcomes.length;
    if (response.fatal?.verdict === "time-limit" && this.#printed > SLOW_FLOOD_BYTES) {
      response.fatal = FLOOD;
    }
    [this.#outcomes, this.#prints, this.#printed] = [[], "", 0];
    return response;
  }

  /** A process takes milliseconds to end, which is waited for only if it has a folder to remove. */
  async kill(): Promise<void> {
    this.#child.stop();
    if (this.#launch.readable) await this.#ended;
  }

  #startTimer(limitMs: number): () => void {
    const stop = (): void => this.#fail({ fatal: timedOut(limitMs) });
    if (!this.#launch.watchesItself) {
      return timeCases(this.#child.process.pid, limitMs, () => this.#outcomes.length, stop);
    }
    const backstop = setTimeout(stop, 6 * limitMs + 20_000); // In case its own watch is stuck.
    return () => clearTimeout(backstop);
  }

  async #supervise(): Promise<void> {
    const { stdout, stderr } = this.#child.process;
    const readers = [stdout.getReader(), stderr.getReader()];
    const reading = Promise.all(readers.map((reader, i) => this.#read(reader, i === 1)));

    const status = await this.#child.ended;
    if (status.stopped === "memory") {
      this.#lastWords ??= { fatal: overMemory(this.#launch.memoryMb) };
    }
    // A process that left the group may hold the pipes open for ever.
    const giveUp = setTimeout(() => readers.forEach((reader) => reader.cancel()), 1000);
    await reading.finally(() => clearTimeout(giveUp));
    this.#input.close().catch(() => {});
    const message = `Ended without an answer (${status.signal ?? status.code})`;
    this.#settle(
      this.#lastWords ??= {
        fatal: this.#launch.explainDeath?.(status, this.#stderr) ??
          { verdict: "runtime-error", message },
      },
    );
  }

  async #read(reader: ReadableStreamDefaultReader<Uint8Array>, isStderr: boolean): Promise<void> {
    const decoder = new TextDecoder();
    const take = replySplitter(this.#marker, LONGEST_REPLY, {
      reply: (line) => this.#receive(parseReply(line)),
      print: (text) => {
        if (isStderr) this.#stderr += text;
        if (this.#stderr.length > 2 * STDERR_KEPT) this.#stderr = this.#stderr.slice(-STDERR_KEPT);
        this.#prints += text.slice(0, PRINTS_KEPT - this.#prints.length);
        if ((this.#printed += text.length) > OUTPUT_LIMIT_BYTES) this.#fail({ fatal: FLOOD });
      },
    });
    for (let chunk; (chunk = (await reader.read()).value);) {
      take(decoder.decode(chunk, { stream: true }));
    }
  }

  #receive(reply: Reply): void {
    if (this.#lastWords) return;
    if ("fatal" in reply) return this.#fail(reply);
    if ("done" in reply) return this.#settle(reply);
    const { watchesItself, memoryMb } = this.#launch, { ms, answer = "", counts } = reply;
    // The watchdog can miss a short peak.
    if (!watchesItself && ms > FILLING_MS && peakMbOf(this.#child.process.pid) > this.#capMb) {
      return this.#fail({ fatal: overMemory(memoryMb) });
    }
    const isOversized = answer.length > OUTPUT_LIMIT_BYTES;
    this.#outcomes.push(isOversized ? { ms, fault: OVERSIZED, counts } : reply);
    this.#printed = 0;
  }

  #fail(lastWords: Fatal): void {
    this.#lastWords ??= lastWords;
    this.kill();
  }
}
