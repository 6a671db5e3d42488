/** What the sandbox adds to the protocol in runners/protocol.ts, and what its two threads share. */
import type { Signature } from "@shared/authoring/call.ts";
import type { Compiled } from "@shared/authoring/loading/compile.ts";
import type { Sources } from "@shared/authoring/loading/sources.ts";
import type { Fault } from "../../../runners/outcome.ts";

export * from "../../../runners/outcome.ts";

/** Its members of the request that loads a solution. */
export interface Solution {
  sources: Sources;
  /** Where the judge could do that work, which it does while the sandbox starts. */
  compiled?: Compiled;
  signature: Signature;
  /** The solution's own names for the entry and the decoder. */
  names: string[];
}

/** What the sandbox's two threads share. */
export interface Setup {
  marker: string;
  memoryMb: number;
  /** The process to outlive by no more than a moment. */
  parent: number;
  state: Int32Array;
}

/** Slots of the memory that the solution's thread writes and the watchdog reads. */
export const TICK = 0, INDEX = 1, LIMIT_MS = 2, IDLE_KB = 3;

const encoder = new TextEncoder();

export function writeAll(stream: { writeSync(bytes: Uint8Array): number }, text: string): void {
  const bytes = encoder.encode(text);
  for (let done = 0; done < bytes.length;) done += stream.writeSync(bytes.subarray(done));
}

/** Ends a case from outside the solution's thread. The judge then kills the process. */
export function report({ marker, state }: Setup, fatal: Fault): void {
  writeAll(Deno.stderr, `${marker}${JSON.stringify({ fatal, index: state[INDEX] })}\n`);
}

/** The heap cap ignores typed arrays, so it is set out of the way, and resident memory is polled. */
export function heapMb(memoryMb: number): number {
  return Math.max(4096, 4 * memoryMb);
}

// `Deno.cpuUsage` has no type yet. It is `process.cpuUsage`, without the cost of loading `process`.
const { cpuUsage } = Deno as unknown as { cpuUsage(): { user: number; system: number } };

export function cpuMs(): number {
  const { user, system } = cpuUsage();
  return (user + system) / 1000;
}
