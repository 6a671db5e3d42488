/** A whole program that is ready to start, and what comes of running it once. */
import { join } from "@std/path";
import { Cancelled } from "../system/errors.ts";
import { WINDOWS } from "../system/paths.ts";
import { type Finished, run } from "../system/subprocess.ts";
import { type Fault, FLOOD, GRACE, OUTPUT_LIMIT_BYTES, overMemory, timedOut } from "./outcome.ts";

export interface Executable extends Pick<Deno.CommandOptions, "env" | "windowsRawArguments"> {
  command: string[];
  memoryMb: number;
  /** What its runtime may hold on top of that. */
  overheadMb?: number;
  /** A file that must hold the input too. */
  inputFile?: string;
  /** A sentence to add to a time limit. */
  slowAdvice?: string;
  /** What went wrong in a run that ended by itself, if its standard error tells. */
  faultOf(ran: Finished, cwd: string): Fault | undefined;
}

/** The command, with a stack of this size or the largest allowed, and with no core dump. */
export function withStack(mb: number, command: string[]): string[] {
  const stack = `ulimit -s ${Math.floor(1024 * mb)} 2>/dev/null || ulimit -s $(ulimit -Hs)`;
  return WINDOWS
    ? command
    : ["/bin/sh", "-c", `ulimit -c 0; ${stack}; exec "$@"`, "sh", ...command];
}

export function tooSlow({ slowAdvice }: Executable, limitMs: number, ms?: number): Fault {
  const what = ms
    ? `Took ${Math.round(ms)} ms, and the limit is ${limitMs} ms`
    : timedOut(limitMs).message;
  return { verdict: "time-limit", message: slowAdvice ? `${what}. ${slowAdvice}` : what };
}

export interface Execution {
  cwd: string;
  input: string;
  args?: string[];
  /** By the clock. */
  limitMs: number;
  signal?: AbortSignal;
}

/** Throws `Cancelled` once the signal is aborted. */
export async function execute(
  executable: Executable,
  { args = [], limitMs, ...options }: Execution,
): Promise<Finished & { fault?: Fault }> {
  const { command: [program, ...words], env, windowsRawArguments } = executable;
  const { memoryMb, overheadMb = 0, inputFile } = executable;
  if (inputFile) Deno.writeTextFileSync(join(options.cwd, inputFile), options.input);
  const ran = await run(program, [...words, ...args], {
    ...{ ...options, env, windowsRawArguments },
    limitMs: limitMs * GRACE,
    memoryMb: memoryMb + overheadMb,
    outputBytes: OUTPUT_LIMIT_BYTES,
  });
  if (ran.stopped === "cancelled") throw new Cancelled();
  if (ran.stopped) {
    const faults = {
      time: tooSlow(executable, limitMs),
      memory: overMemory(memoryMb),
      output: FLOOD,
    };
    return { ...ran, fault: faults[ran.stopped] };
  }
  const message = ran.signal ? `Ended by ${ran.signal}` : `Exit code ${ran.code}`;
  const fault = executable.faultOf(ran, options.cwd);
  return { ...ran, fault: fault ?? (ran.ok ? undefined : { verdict: "runtime-error", message }) };
}
