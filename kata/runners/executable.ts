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
  stackMb?: number;
  /** Confine it to reading these, besides the folder that it runs in. */
  readable?: string[];
  /** A sentence to add to a time limit. */
  slowAdvice?: string;
  /** What went wrong in a run that ended by itself, if its standard error tells. */
  faultOf(ran: Finished, cwd: string): Fault | undefined;
}

/** The input is a file in the program's folder, as on a contest's site, so it has a size. */
export const INPUT_FILE = "standard-input";

/** Its command, with its stack or the largest allowed, with no core dump, and perhaps a redirection. */
export function commandOf({ command, stackMb }: Executable, redirection: string = ""): string[] {
  const stack = stackMb
    ? `ulimit -s ${Math.floor(1024 * stackMb)} 2>/dev/null || ulimit -s $(ulimit -Hs);`
    : "";
  const script = `ulimit -c 0; ${stack} exec "$@" ${redirection}`;
  return WINDOWS ? command : ["/bin/sh", "-c", script, "sh", ...command];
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
  { args = [], cwd, input, limitMs, signal }: Execution,
): Promise<Finished & { fault?: Fault }> {
  const { env, windowsRawArguments, memoryMb, overheadMb = 0, readable } = executable;
  const [program, ...words] = commandOf(executable, `<${INPUT_FILE}`);
  Deno.writeTextFileSync(join(cwd, INPUT_FILE), input);
  const ran = await run(program, [...words, ...args], {
    ...{ cwd, signal, env, windowsRawArguments },
    input: WINDOWS ? input : "",
    access: readable && { readable, scratch: cwd },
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
  const fault = executable.faultOf(ran, cwd);
  return { ...ran, fault: fault ?? (ran.ok ? undefined : { verdict: "runtime-error", message }) };
}
