/** Child processes: the tools that we trust, and programs that must be held to limits. */
import { type Access, confined } from "./confine.ts";
import { onExit } from "./exit.ts";
import { projectPath, WINDOWS } from "./paths.ts";
import { killGroup, watchGroup } from "./watchdog.ts";

/** How long to wait for the pipes to close. A process that left the group may hold them for ever. */
const PIPE_WAIT_MS = 500;

/** Why we stopped a process. */
export type StopReason = "time" | "output" | "memory" | "cancelled";

export interface StartOptions
  extends Pick<Deno.CommandOptions, "cwd" | "env" | "clearEnv" | "windowsRawArguments"> {
  /** Stop it when it and its descendants hold more than this. Not enforced on Windows. */
  memoryMb?: number;
  signal?: AbortSignal;
  /** Confine it to this, where the system can. */
  access?: Access;
  /** Let the program use our terminal, and capture nothing. */
  inherit?: boolean;
  /**
   * Give it a process group of its own, all of which ends with it. It then has no terminal, so it
   * sees no Ctrl-C and cannot ask for a password. The default is true if there is any limit.
   */
  group?: boolean;
}

export interface RunOptions extends StartOptions {
  input?: string | Uint8Array;
  /** In place of `input`: takes what the program writes to standard error, and gives its input. */
  respond?(stderr: ReadableStream<Uint8Array>): ReadableStream<Uint8Array>;
  /** By the clock. */
  limitMs?: number;
  /** For each of the two streams. */
  outputBytes?: number;
}

export interface Ended {
  ok: boolean;
  code: number;
  signal: Deno.Signal | null;
  stopped?: StopReason;
  /** By the clock. */
  ms: number;
}

export interface Finished extends Ended {
  bytes: Uint8Array;
  stdout: string;
  stderr: string;
}

export interface Child {
  /** For its three streams, which the caller must read. */
  process: Deno.ChildProcess;
  /** Never resolves if it was our own exit that ended the process. */
  ended: Promise<Ended>;
  stop(reason?: StopReason): Promise<Ended>;
}

function kill(process: Deno.ChildProcess, group: boolean): void {
  if (group) return killGroup(process.pid);
  try {
    process.kill("SIGTERM"); // A trusted tool gets the chance to remove its lock files.
  } catch { /* It has ended. */ }
}

/** Starts a process that does not outlive this one. A missing program throws `NotFound`. */
export function start(program: string, args: string[], options: StartOptions = {}): Child {
  const { cwd = projectPath(), windowsRawArguments, memoryMb, signal, inherit, access } = options;
  const { group = memoryMb !== undefined } = options, stream = inherit ? "inherit" : "piped";
  const env = inherit ? options.env : { NO_COLOR: "1", ...options.env };
  const plain = { command: [program, ...args], env, clearEnv: options.clearEnv };
  const { command, ...environment } = access ? confined(plain, access) : plain;
  const started = performance.now();
  const process = new Deno.Command(command[0], {
    ...{ args: command.slice(1), cwd, windowsRawArguments, ...environment },
    ...{ stdin: stream, stdout: stream, stderr: stream },
    detached: group && !WINDOWS,
  }).spawn();

  let stopped: StopReason | undefined, running = true, leaving = false;
  function stop(reason: StopReason = "cancelled"): Promise<Ended> {
    if (running && !stopped) {
      stopped = reason;
      kill(process, group);
    }
    return ended;
  }
  const cancel = (): unknown => stop();
  const forget = onExit(() => {
    leaving = true;
    if (stopped && group) return; // It has been killed already.
    stop();
    return process.status;
  });
  const unwatch = memoryMb === undefined
    ? undefined
    : watchGroup(process.pid, memoryMb, () => stop("memory"));
  const ended = process.status.then(({ success: ok, code, signal: by }): Ended | Promise<never> => {
    const ms = Math.round(100 * (performance.now() - started)) / 100;
    running = false;
    unwatch?.();
    signal?.removeEventListener("abort", cancel);
    if (group && !WINDOWS) kill(process, group);
    forget();
    return leaving ? new Promise(() => {}) : { ok, code, signal: by, stopped, ms };
  });
  signal?.addEventListener("abort", cancel);
  if (signal?.aborted) cancel();
  return { process, ended, stop };
}

/** Runs a program to its end, or to a limit. `stopped` says which limit, and the output is kept. */
export async function run(
  program: string,
  args: string[],
  options: RunOptions = {},
): Promise<Finished> {
  const { input = "", limitMs, outputBytes = Infinity, memoryMb } = options;
  const { group = (limitMs ?? memoryMb ?? options.outputBytes) !== undefined } = options;
  const { process, ended, stop } = start(program, args, { ...options, group });
  if (options.inherit) return { ...await ended, bytes: new Uint8Array(), stdout: "", stderr: "" };

  const timer = limitMs === undefined ? undefined : setTimeout(stop, limitMs, "time");
  // A program that fails early, or reads a file, never takes its input.
  const source = options.respond?.(process.stderr) ?? new Blob([input as BlobPart]).stream();
  source.pipeTo(process.stdin).catch(() => {});
  const giveUp = new AbortController();
  let flooded = false;
  const streams = [process.stdout, options.respond ? new Blob().stream() : process.stderr].map(
    async (stream) => {
      const chunks: BlobPart[] = [];
      let length = 0;
      const write = (chunk: Uint8Array<ArrayBuffer>): void => {
        if (length <= outputBytes) chunks.push(chunk);
        if ((length += chunk.length) <= outputBytes) return;
        flooded = true;
        stop("output");
      };
      await stream.pipeTo(new WritableStream({ write }), { signal: giveUp.signal }).catch(() => {});
      return new Blob(chunks).bytes();
    },
  );
  const end = await ended;
  clearTimeout(timer);
  const wait = group ? setTimeout(() => giveUp.abort(), PIPE_WAIT_MS) : undefined;
  const [bytes, errors] = await Promise.all(streams).finally(() => clearTimeout(wait));
  const stopped = end.stopped ?? (flooded ? "output" : undefined), text = new TextDecoder();
  const [stdout, stderr] = [text.decode(bytes), text.decode(errors)];
  return { ...end, ok: end.ok && !stopped, stopped, bytes, stdout, stderr };
}

export function deno(args: string[], options?: RunOptions): Promise<Finished> {
  return run(Deno.execPath(), args, options);
}
